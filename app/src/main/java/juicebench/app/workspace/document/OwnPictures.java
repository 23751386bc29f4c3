package juicebench.app.workspace.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.app.engine.LivePictures;
import juicebench.app.preset.EditHistory;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.subject.sheet.Sprite;

/** The user's pictures, as the window's thread sees them. */
public final class OwnPictures implements AutoCloseable {
    private static final int MOST_ROWS_OF_ONE_ANIMATION = 4;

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
                notices.sayReloaded(String.valueOf(file.getFileName()));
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

    /** Keeps those of every open document loaded, so that a broken file's last good picture survives a switch. Not those of sprites and scenes that were only browsed. */
    public void keepLoadedWith(Optional<Document> another) {
        files.watch(Stream.concat(
                        documents
                                .all()
                                .filter(document -> document.scene()
                                                .as(HasFile.class)
                                                .isEmpty()
                                        || document.holdsCode()
                                        || document.scene()
                                                .equals(documents.scene().get())),
                        another.stream())
                .flatMap(document -> Stream.concat(
                        document.ownPictures().values().stream(),
                        document.scene().pictureFiles(document).keySet().stream()))
                .collect(Collectors.toSet()));
    }

    /** Where to look for another picture. */
    public Path near(PictureParam param) {
        return documents.current().get(param) instanceof Art.Own own
                ? own.path()
                : preferences.folder(Preferences.ART_FOLDER);
    }

    /** The value changes only once the file is known to be good. */
    public void use(PictureParam param, Path file) {
        Art.Own art = new Art.Own(file);
        EditHistory history = documents.history();
        notices.dismissOutdated();
        notices.say("Loading " + art.name());
        boolean isSubject = documents
                .as(HasOwnArt.class)
                .filter(scene -> scene.subjects().contains(param))
                .isPresent();
        files.check(art.path(), state -> {
            Selection selection = state.lastGood()
                    .map(sprite -> suited(sprite, param, isSubject))
                    .orElse(Selection.WHOLE);
            notices.windowThread().execute(() -> {
                if (state.problem().isPresent()) {
                    notices.say("");
                    notices.warn(art.name() + " " + state.problem().get() + ".");
                    return;
                }
                Optional<HasEffects> stack = history.current()
                        .scene()
                        .as(HasEffects.class)
                        .filter(scene -> scene.subject().equals(param));
                if (stack.isPresent()) {
                    history.switchTo(history.draft().withSubject(stack.get(), art.with(selection)));
                } else if (history.current().has(param)) {
                    history.edit(param.key(), history.current().with(param, art.with(selection)));
                }
                preferences.rememberFolderOf(Preferences.ART_FOLDER, art.path());
                notices.say("Using " + art.name() + (selection.isCut() ? ", as a sheet" : "")
                        + ". It reloads whenever you save it.");
            });
        });
    }

    /** What an effect acts on is cut and played. A layer that has the slot's name is surely meant for it. */
    private static Selection suited(Sprite sprite, PictureParam param, boolean isSubject) {
        Selection selection = isSubject ? sprite.proposal() : Selection.WHOLE;
        // A full sheet of many rows holds many animations, which make no sense one after the other.
        if (selection.grid().y() > MOST_ROWS_OF_ONE_ANIMATION
                && selection.ranges().isEmpty()) {
            selection = selection.playing("");
        }
        return selection.withLayers(sprite.layers().stream()
                .map(Sprite.Layer::path)
                .filter(layer -> layer.equalsIgnoreCase(param.key())
                        || layer.equalsIgnoreCase(param.info().label()))
                .findFirst()
                .map(List::of));
    }

    @Override
    public void close() {
        files.close();
    }
}
