package juicebench.app.workspace.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.app.preset.Draft;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.MovedFiles;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetRef;
import juicebench.app.shader.MyFiles;
import juicebench.app.store.Home;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import org.apache.commons.io.function.IORunnable;

/** Each scene's document with its history, and which of them is in front. */
public final class OpenDocuments implements AutoCloseable {
    private final Home home;
    private final Notices notices;
    private final Preferences preferences;
    private final UnsavedWork unsaved;
    private final MyFiles myFiles;
    private final MovedFiles moves;
    private final Predicate<Path> isListedElsewhere;
    private final Map<Scene, EditHistory> histories = new HashMap<>();
    private final List<Consumer<HasFile>> moveListeners = new ArrayList<>();
    private final Trigger edits = new Trigger();
    private final Settable<Scene> scene;
    private final Settable<List<HasFile>> listedFiles = new Settable<>(List.of());

    /** With no {@code first}, it opens the scene from last time. A file that {@code isListedElsewhere} is not added to the sidebar. */
    public OpenDocuments(
            Home home,
            Optional<Scene> first,
            UnsavedWork unsaved,
            Preferences preferences,
            Notices notices,
            Predicate<Path> isListedElsewhere) {
        this.isListedElsewhere = isListedElsewhere;
        this.home = home;
        this.unsaved = unsaved;
        this.preferences = preferences;
        this.notices = notices;
        myFiles = new MyFiles(home, preferences.settings());
        moves = new MovedFiles(home, preferences.settings());
        notices.attempt(moves::search);
        scene = new Settable<>(first.orElseGet(this::lastScene));
        first.flatMap(named -> named.as(HasFile.class)).ifPresent(this::remember);
        scene.onChange(now -> {
            notices.say("");
            notices.dismissOutdated();
            remember(now);
        });
        listedFiles.set(myFiles.all());
    }

    public Watched<Scene> scene() {
        return scene;
    }

    /** The scene in front, if it has this ability. */
    public <A extends Scene> Optional<A> as(Class<A> ability) {
        return scene.get().as(ability);
    }

    /** Whether the scene in front has this ability. */
    public Watched<Boolean> can(Class<? extends Scene> ability) {
        return scene.map(ability::isInstance);
    }

    /** Fires after each change to a document or its history, and after a switch of scene. */
    public Signal edits() {
        return edits;
    }

    /** One thing about the document in front. Its listeners sleep through the edits that leave it alone. */
    public <T> Watched<T> watch(Function<EditHistory, T> part) {
        return Watched.of(() -> part.apply(history()), edits);
    }

    public Document current() {
        return history().current();
    }

    public Draft draft() {
        return history().draft();
    }

    /** Those that have been in front. */
    public Stream<Document> all() {
        return histories.values().stream().map(EditHistory::current);
    }

    public EditHistory history() {
        return history(scene.get());
    }

    public EditHistory history(Scene of) {
        if (!histories.containsKey(of)) {
            of.as(HasFile.class).ifPresent(this::followMove);
        }
        return histories.computeIfAbsent(
                of,
                unused -> new EditHistory(unsaved.drafts().load(of), home, () -> {
                    unsaved.drafts().keep(history(of).draft());
                    edits.fire();
                }));
    }

    public <T> void edit(Param<T> param, T value) {
        history().edit(param.key(), current().with(param, value));
    }

    public void undo() throws IOException {
        stepping(history()::undo);
    }

    public void redo() throws IOException {
        stepping(history()::redo);
    }

    /** A step may leave a preset. What was put by for that is then out of date. */
    private void stepping(IORunnable step) throws IOException {
        Draft before = draft();
        notices.say("");
        step.run();
        if (!before.source().equals(draft().source())) {
            unsaved.drafts().park(before);
        }
    }

    public void open(Scene other) {
        if (!other.equals(scene.get())) {
            scene.set(other);
            edits.fire();
        }
    }

    /** Opens a scene on the draft that is asked for, and says what was skipped. */
    public void open(OpenRequest request) {
        notices.dismissOutdated();
        open(request.scene());
        request.draft().ifPresent(draft -> switchTo(draft, request));
    }

    private void switchTo(Draft draft, OpenRequest request) {
        DraftStore drafts = unsaved.drafts();
        String name = "\"" + draft.source().name() + "\"";

        drafts.park(draft());
        history().switchTo(request.resumes() ? drafts.resume(draft) : draft);
        notices.say("Opened " + name + (request.resumes() && draft().isEdited() ? ", with your unsaved edits" : ""));
        if (!request.resumes()) {
            notices.attempt(() -> drafts.displaceParked(draft)
                    .ifPresent(kept -> notices.warnAgain(
                            "displaced edits",
                            "Your earlier unsaved edits to " + name + " are kept as " + kept + ".")));
        }
        if (!request.remarks().isEmpty()) {
            notices.warn((draft.source() instanceof PresetRef.Stored
                            ? "Parts of " + name + " were skipped, and stay in its file:\n"
                            : "Not all of it could be used:\n")
                    + String.join("\n", request.remarks()));
        }
    }

    /** The user's files that the sidebar lists. */
    public Watched<List<HasFile>> listedFiles() {
        return listedFiles;
    }

    public MyFiles myFiles() {
        return myFiles;
    }

    /** Its file and its presets stay. If it is in front, the one before it takes its place. */
    public void unlist(HasFile own) {
        int place = myFiles.all().indexOf(own);
        myFiles.remove(own);
        List<HasFile> rest = myFiles.all();
        if (own.equals(scene.get())) {
            open(rest.isEmpty() ? Catalogue.SCENES.get(0) : rest.get(Math.max(0, place - 1)));
        }
        preferences.save();
        listedFiles.set(rest);
    }

    /** {@code listener} hears of each file that is no longer at its path. */
    public void onMoved(Consumer<HasFile> listener) {
        moveListeners.add(listener);
    }

    /** For when a file has vanished. If its folder was only renamed, the window goes on with it there. */
    public void searchForMovedFiles() {
        unsaved.flush();
        notices.attempt(() -> {
            Map<HasFile, HasFile> moved = moves.search();
            as(HasFile.class).map(moved::get).ifPresent(found -> {
                open(found);
                notices.say("The file has moved to " + found.file());
            });
            moved.keySet().forEach(this::forget);
        });
    }

    private void followMove(HasFile opened) {
        unsaved.flush();
        notices.attempt(() -> moves.follow(opened).keySet().forEach(this::forget));
        moves.note(opened);
    }

    /** What was in memory is on disk under its new path, and would be stale if the folder got its old name back. */
    private void forget(HasFile moved) {
        histories.remove(moved);
        moveListeners.forEach(listener -> listener.accept(moved));
        listedFiles.set(myFiles.all());
    }

    private Scene lastScene() {
        String id = preferences.settings().text("scene", "");
        return Catalogue.find(id)
                .or(() -> myFiles.last().filter(own -> own.id().equals(id)))
                .orElse(Catalogue.SCENES.get(0));
    }

    private void remember(Scene open) {
        open.as(HasFile.class).ifPresent(own -> myFiles.opened(own, !isListedElsewhere.test(own.file())));
        listedFiles.set(myFiles.all());
        preferences.rememberSoon("scene", open.id());
    }

    @Override
    public void close() {
        histories.keySet().forEach(each -> each.as(HasFile.class).ifPresent(moves::note));
    }
}
