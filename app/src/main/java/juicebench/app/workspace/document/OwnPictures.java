package juicebench.app.workspace.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.app.engine.LivePictures;
import juicebench.app.preset.EditHistory;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/** The user's pictures, as the window's thread sees them. */
public final class OwnPictures implements AutoCloseable {
    private static final String FOLDER = "art_folder";

    private final Trigger changes = new Trigger();
    private final LivePictures files;
    private final OpenDocuments documents;
    private final Preferences preferences;
    private final Notices notices;

    public OwnPictures(OpenDocuments documents, Preferences preferences, Notices notices) {
        this.documents = documents;
        this.preferences = preferences;
        this.notices = notices;
        files = new LivePictures((file, reloaded) -> notices.windowThread().execute(() -> {
            if (reloaded) {
                notices.say("Reloaded " + file.getFileName());
            }
            changes.fire();
        }));
    }

    public LivePictures files() {
        return files;
    }

    /** Fires when a file has been read, or cannot be any more. */
    public Signal changes() {
        return changes;
    }

    /** Keeps those of every open document loaded, so that a broken file's last good picture survives a switch. */
    public void keepLoadedWith(Optional<Document> another) {
        files.watch(Stream.concat(documents.all(), another.stream())
                .flatMap(document -> document.ownPictures().values().stream())
                .collect(Collectors.toSet()));
    }

    /** Where to look for another picture. */
    public Path near(PictureParam param) {
        return documents.current().get(param) instanceof Art.Own own ? own.path() : preferences.folder(FOLDER);
    }

    /** The value changes only once the file is known to be good. */
    public void use(PictureParam param, Path file) {
        Art.Own art = new Art.Own(file);
        EditHistory history = documents.history();
        notices.say("Loading " + art.name());
        files.check(
                art.path(),
                problem -> notices.windowThread().execute(() -> {
                    if (problem.isPresent()) {
                        notices.say("");
                        notices.warn(art.name() + " " + problem.get() + ".");
                        return;
                    }
                    if (history.current().has(param)) {
                        history.edit(param.key(), history.current().with(param, art));
                    }
                    preferences.rememberFolderOf(FOLDER, art.path());
                    notices.say("Using " + art.name() + ". It reloads whenever you save it.");
                }));
    }

    @Override
    public void close() {
        files.close();
    }
}
