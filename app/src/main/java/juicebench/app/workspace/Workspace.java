package juicebench.app.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.app.apply.AppliedChanges;
import juicebench.app.engine.Threads;
import juicebench.app.preset.DraftStore;
import juicebench.app.preset.PinStore;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.TakeStore;
import juicebench.app.shader.CrashGuard;
import juicebench.app.shader.UnsavedCode;
import juicebench.app.sound.Speaker;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.store.ScratchFiles;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.LiveContents;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.document.UnsavedWork;
import juicebench.app.workspace.flash.FlashCheck;
import juicebench.app.workspace.flash.ReducedMotion;
import juicebench.app.workspace.output.Applier;
import juicebench.app.workspace.output.Exporter;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.output.StandInCheck;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.play.ProbeHistory;
import juicebench.app.workspace.play.SoundSwitch;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.project.OpenProject;
import juicebench.app.workspace.project.Thumbnails;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.stack.SavedStacks;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.Tool;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.shaders.gl.ShaderCheck;

/** Makes all of the window's state and ties it together. It has no JavaFX in it. Only the shell sees the whole. */
public final class Workspace implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 1000;

    public final Notices notices;
    public final Preferences preferences;
    public final UnsavedWork unsaved;
    public final OpenDocuments documents;
    public final OwnPictures pictures;
    public final LiveContents contents;
    public final OpenStack stack;
    public final OpenProject project;
    public final Thumbnails thumbnails;
    public final OpenCode code;
    public final Comparison comparison;
    public final VariationGrid grid;
    public final Playback playback;
    public final Timeline timeline;
    public final Takes takes;
    public final ProbeHistory probes;
    public final ReducedMotion reducedMotion;
    public final FlashCheck flashes;
    public final SoundSwitch sound;
    public final StandInCheck standIns;
    public final Exporter exporter;
    public final Presets presets;
    public final SavedStacks savedStacks;
    public final Applier applier;

    private final CrashGuard guard;
    private final PinStore pins;

    /**
     * Call it on the window's thread. Each part listens before those that are made after it, so it is up to date when they ask.
     *
     * @param onFrameReady should lead to {@link Playback#deliverFrame}
     */
    public Workspace(
            Home home, Optional<Scene> first, Speaker.Device audio, Executor windowThread, Runnable onFrameReady) {
        notices = new Notices(windowThread);
        preferences = new Preferences(home, notices);
        unsaved = new UnsavedWork(
                new DraftStore(home, notices::warnLastingly), new UnsavedCode(home, notices::warnLastingly));
        project = new OpenProject(preferences, notices);
        thumbnails = new Thumbnails(home, windowThread);
        documents = new OpenDocuments(home, first, unsaved, preferences, notices, project::holds);
        contents = new LiveContents(documents, notices);
        pictures = new OwnPictures(documents, preferences, notices);
        stack = new OpenStack(documents, pictures, notices);
        guard = new CrashGuard(home, notices::warnLastingly);
        code = new OpenCode(documents, unsaved.code(), guard, notices);

        Settable<Tool> tool = new Settable<>(Tool.NONE);
        documents.scene().listen(() -> tool.set(Tool.NONE));
        pins = new PinStore(home, notices::warnLastingly);
        comparison = new Comparison(tool, documents, pins, preferences, notices);
        grid = new VariationGrid(tool, documents, preferences);

        playback = new Playback(
                documents.scene(),
                pictures,
                fault -> notices.warn(ErrorLog.record(home, fault)),
                windowThread,
                onFrameReady);
        playback.keepShowing(
                this::toPlay, documents.scene(), documents.edits(), tool, grid.choices(), code.switchedOn());
        timeline = new Timeline(playback);
        takes = new Takes(documents, playback, new TakeStore(home, notices::warnLastingly));
        probes = new ProbeHistory(documents.scene(), pictures, notices);
        reducedMotion = new ReducedMotion(preferences, playback, documents.scene());
        flashes = new FlashCheck(documents, playback, timeline, reducedMotion.watch(), pictures, notices);
        sound = new SoundSwitch(documents.scene(), playback.engine(), audio, preferences, notices);

        standIns = new StandInCheck(documents, code, pictures.files());
        exporter = new Exporter(home, documents, standIns, takes, preferences, notices);
        presets = new Presets(
                documents, code, new PresetLibrary(home), unsaved.drafts(), standIns, takes, exporter, notices);

        savedStacks = new SavedStacks(documents, presets);
        applier = new Applier(documents, code, new AppliedChanges(home), notices);

        List<Path> folders = documents.listedFiles().get().stream()
                .map(own -> own.file().getParent())
                .toList();
        Threads.named("leftovers")
                .newThread(() -> {
                    ScratchFiles.clearUnder(home.folder());
                    folders.forEach(ScratchFiles::clearIn);
                })
                .start();
    }

    private List<Document> toPlay() {
        Document current = documents.current();
        Optional<Document> sideA = comparison.sideA().get();
        pictures.keepLoadedWith(sideA);
        return Stream.of(Stream.of(current), sideA.stream(), grid.others().stream())
                .flatMap(Function.identity())
                .map(guard::runnable)
                .toList();
    }

    /** For when the system ends the program. Safe on any thread. */
    public void leaveInHaste() {
        unsaved.flush();
        pins.close();
        thumbnails.close();
        // If the driver is stuck, that may be why.
        if (playback.engine().answersWithin(PATIENCE_MILLIS) && ShaderCheck.answersWithin(PATIENCE_MILLIS)) {
            guard.close();
        }
    }

    @Override
    public void close() {
        thumbnails.close();
        contents.close();
        exporter.close();
        sound.close();
        takes.close();
        pins.close();
        probes.close();
        flashes.close();
        documents.close();
        preferences.close();
        code.close();
        unsaved.flush();
        playback.close();
        guard.close();
        pictures.close();
    }
}
