package juicebench.app.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;
import juicebench.app.engine.Engine;
import juicebench.app.engine.LivePictures;
import juicebench.app.engine.Threads;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.MovedShaders;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.Preset;
import juicebench.app.preset.PresetRef;
import juicebench.app.shader.CrashGuard;
import juicebench.app.shader.MyShaders;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.store.ScratchFiles;
import juicebench.app.store.Settings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.gl.ShaderCheck;

/** The state behind the window: each scene's tuning, which one is open, and the engine that shows it. */
final class Workbench implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 1000;

    final BooleanProperty playing = new SimpleBooleanProperty(true);
    final StringProperty renderer = new SimpleStringProperty("");

    /** Below 1 while a heavy seek is under way. */
    final DoubleProperty seekProgress = new SimpleDoubleProperty(1);

    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);
    final Comparison comparison = new Comparison();
    final Exploration exploration = new Exploration(this, this::publish);

    private final Home home;
    private final Notices notices = new Notices();
    private final Settings settings;
    private final DraftStore drafts;
    private final MyShaders myShaders;
    private final MovedShaders moves;
    private final CrashGuard guard;
    private final CodeDesk code;
    private final LivePictures pictures =
            new LivePictures((file, reloaded) -> Platform.runLater(() -> pictureChanged(file, reloaded)));
    private final Engine engine = new Engine(pictures::find, new EngineEvents());
    private final Map<Scene, EditHistory> tunings = new HashMap<>();

    private final List<Runnable> listeners = new ArrayList<>();
    private final ObjectProperty<Scene> scene;
    private final Casting casting = new Casting();
    // A scene switch should not wait for the disk.
    private final PauseTransition savingSoon = new PauseTransition(Duration.millis(500));

    Workbench(Home home, Optional<Scene> first) {
        this.home = home;
        settings = new Settings(home, notices::warn);
        savingSoon.setOnFinished(event -> notices.attempt(settings::save));
        drafts = new DraftStore(home, notices::warn);
        myShaders = new MyShaders(home, settings);
        moves = new MovedShaders(home, settings);
        notices.attempt(moves::search);
        guard = new CrashGuard(home, notices::warn);
        code = new CodeDesk(this);
        scene = new SimpleObjectProperty<>(first.orElseGet(this::lastScene));
        first.filter(ShaderScene.class::isInstance).ifPresent(this::rememberScene);
        scene.addListener((property, before, now) -> {
            casting.expect(null);
            tool.set(Tool.NONE);
            playing.set(true);
            notices.say("");
            rememberScene(now);
            guard.stopped();
            publish();
        });
        playing.addListener((property, before, now) -> engine.setPlaying(now));
        tool.addListener((property, before, now) -> {
            comparison.flippedToA.set(false);
            publish();
        });
        engine.start();
        publish();
        List<Path> folders =
                myShaders.all().stream().map(own -> own.file().getParent()).toList();
        Threads.named("leftovers")
                .newThread(() -> {
                    ScratchFiles.clearUnder(home.folder());
                    folders.forEach(ScratchFiles::clearIn);
                })
                .start();
    }

    Home home() {
        return home;
    }

    Notices notices() {
        return notices;
    }

    Settings settings() {
        return settings;
    }

    DraftStore drafts() {
        return drafts;
    }

    MyShaders myShaders() {
        return myShaders;
    }

    CrashGuard guard() {
        return guard;
    }

    CodeDesk code() {
        return code;
    }

    Engine engine() {
        return engine;
    }

    LivePictures pictures() {
        return pictures;
    }

    ObjectProperty<Scene> scene() {
        return scene;
    }

    EditHistory tuning() {
        return tuning(scene.get());
    }

    /** Whether the scene's draft has been read, which the first call for its tuning does. */
    boolean hasRead(Scene of) {
        return tunings.containsKey(of);
    }

    EditHistory tuning(Scene of) {
        if (of instanceof ShaderScene own && !hasRead(of)) {
            flush();
            notices.attempt(() -> moves.follow(own).keySet().forEach(this::forget));
            moves.note(own);
        }
        return tunings.computeIfAbsent(
                of,
                unused -> new EditHistory(drafts.load(of), home, () -> {
                    drafts.keep(tuning(of).draft());
                    publish();
                }));
    }

    /** For when a shader's file has vanished. If its folder was only renamed, the window goes on with it there. */
    void searchForMovedShaders() {
        flush();
        notices.attempt(() -> {
            Map<ShaderScene, ShaderScene> moved = moves.search();
            ShaderScene found = moved.get(scene.get());
            if (found != null) {
                scene.set(found);
                notices.say("The shader has moved to " + found.file());
            }
            moved.keySet().forEach(this::forget);
        });
    }

    /** What was in memory is on disk under its new path, and would be stale if the folder got its old name back. */
    private void forget(ShaderScene moved) {
        tunings.remove(moved);
        code.forget(moved);
    }

    /** Calls {@code listener} now, and whenever the open scene, its draft or one of its pictures changes. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    <T> void edit(Param<T> param, T value) {
        tuning().edit(param.key(), tuning().current().with(param, value));
    }

    /** Starts a take, in place of the preset's and of whatever the user has played. */
    void cue(Take take) {
        casting.cue(take);
        publish();
    }

    /** Makes the take that is already playing the preset's. */
    void adoptTake(Take take) {
        casting.expect(take);
        tuning().edit("take", tuning().current().withTake(take));
    }

    /** For each cell of the Variations grid, its place in the cast. */
    List<Integer> gridPlaces() {
        return casting.gridPlaces();
    }

    /** Side A, while there is a comparison. */
    Optional<Preset> rival() {
        return tool.get() == Tool.COMPARE
                ? Optional.of(tuning().bound(comparison.against(tuning().current()), false))
                : Optional.empty();
    }

    /** Puts a preset in its scene's sheet, opens that scene, and says what was skipped. */
    void show(OpenRequest opening) {
        scene.set(opening.scene());
        EditHistory tuning = tuning();
        opening.draft().ifPresent(draft -> {
            notices.problems.clear();
            drafts.park(tuning.draft());
            tuning.switchTo(opening.resumes() ? drafts.resume(draft) : draft);
            notices.say("Opened \"" + draft.source().name() + "\""
                    + (opening.resumes() && tuning.draft().isEdited() ? ", with your unsaved edits" : ""));

            if (!opening.resumes()) {
                notices.attempt(() -> drafts.displaceParked(draft)
                        .ifPresent(kept -> notices.warn("Your earlier unsaved edits to \""
                                + draft.source().name() + "\" are kept as " + kept + ".")));
            }
            if (!opening.remarks().isEmpty()) {
                notices.warn((draft.source() instanceof PresetRef.Stored
                                ? "Parts of \"" + draft.source().name() + "\" were skipped, and stay in its file:\n"
                                : "Not all of it could be used:\n")
                        + String.join("\n", opening.remarks()));
            }
        });
    }

    void remember(String setting, Object plain) {
        settings.set(setting, plain);
        notices.attempt(settings::save);
    }

    void runHeldCode() {
        guard.release(scene.get());
        publish();
    }

    /** Returns whether every unsaved edit is on disk. */
    boolean flush() {
        boolean draftsKept = drafts.flush();
        return code.unsaved().flush() && draftsKept;
    }

    /** For when the system ends the program. Safe on any thread. */
    void leaveInHaste() {
        flush();
        // If the driver is stuck, that may be why.
        if (engine.answersWithin(PATIENCE_MILLIS) && ShaderCheck.answersWithin(PATIENCE_MILLIS)) {
            guard.close();
        }
    }

    private Scene lastScene() {
        String id = settings.text("scene", "");
        Optional<Scene> last = id.equals(ShaderScene.ID) ? myShaders.last().map(Scene.class::cast) : Catalogue.find(id);
        return last.orElse(Catalogue.SCENES.get(0));
    }

    private void rememberScene(Scene open) {
        if (open instanceof ShaderScene own) {
            myShaders.add(own);
        }
        settings.set("scene", open.id());
        savingSoon.playFromStart();
    }

    private void publish() {
        Preset current = tuning().current();
        // Those of every scene, so that a broken file's last good picture survives a switch.
        Set<Path> files = Stream.concat(tunings.values().stream().map(EditHistory::current), rival().stream())
                .flatMap(preset -> preset.ownPictures().values().stream())
                .collect(Collectors.toSet());
        pictures.watch(files);
        List<Values> others = tool.get() == Tool.VARIATIONS
                ? casting.seat(exploration.cells(), current.values())
                : rival().map(Preset::values).stream().toList();
        engine.show(casting.cast(current, others, values -> guard.runnable(current.scene(), values)));
        code.changed();
        // A copy, since a tool that opens for the first time adds its own.
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private void pictureChanged(Path file, boolean reloaded) {
        if (reloaded) {
            notices.say("Reloaded " + file.getFileName());
        }
        publish();
    }

    @Override
    public void close() {
        savingSoon.stop();
        tunings.keySet().stream().filter(ShaderScene.class::isInstance).forEach(own -> moves.note((ShaderScene) own));
        notices.attempt(settings::save);
        drafts.close();
        code.close();
        engine.close();
        guard.close();
        pictures.close();
    }

    private final class EngineEvents implements Engine.Listener {
        @Override
        public void started(String name) {
            Platform.runLater(() -> renderer.set(name));
        }

        @Override
        public void frameReady() {
            Platform.requestNextPulse();
        }

        @Override
        public void seeking(double progress) {
            Platform.runLater(() -> seekProgress.set(progress));
        }

        @Override
        public void failed(Throwable fault) {
            notices.warn(ErrorLog.record(home, fault));
            Platform.runLater(() -> playing.set(false));
        }
    }
}
