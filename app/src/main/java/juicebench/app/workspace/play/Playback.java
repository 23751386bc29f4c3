package juicebench.app.workspace.play;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import juicebench.app.engine.Engine;
import juicebench.app.engine.LiveFrame;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Take;
import org.apache.commons.lang3.ArrayUtils;

/** Keeps the engine on what should play, and hands its frames round. */
public final class Playback implements AutoCloseable {
    public final Settable<Boolean> playing = new Settable<>(true);

    private final Settable<String> renderer = new Settable<>("");
    private final Settable<Double> seekProgress = new Settable<>(1.0);
    private final Settable<Boolean> late = new Settable<>(false);
    private final List<Consumer<LiveFrame>> frameListeners = new CopyOnWriteArrayList<>();
    private final LineupBuilder builder = new LineupBuilder();

    private final Engine engine;
    private final Trigger takeStarted = new Trigger();

    /** {@code onFrameReady} runs on the engine's thread, and should lead to a call of {@link #deliverFrame}. */
    public Playback(
            Signal sceneSwitches,
            OwnPictures pictures,
            Consumer<Throwable> onFault,
            Executor windowThread,
            Runnable onFrameReady) {

        engine = new Engine(pictures.files()::find, new Engine.Listener() {
            @Override
            public void started(String name) {
                windowThread.execute(() -> renderer.set(name));
            }

            @Override
            public void frameReady() {
                onFrameReady.run();
            }

            @Override
            public void seeking(double progress) {
                windowThread.execute(() -> seekProgress.set(progress));
            }

            @Override
            public void late(boolean now) {
                windowThread.execute(() -> late.set(now));
            }

            @Override
            public void failed(Throwable fault) {
                onFault.accept(fault);
                windowThread.execute(() -> playing.set(false));
            }
        });
        playing.onChange(engine::setPlaying);
        sceneSwitches.listen(() -> playing.set(true));
        pictures.changes().listen(engine::redraw);
        engine.start();
    }

    /** Plays the first of {@code wanted}, with the others beside it. It is asked again after each of the causes. */
    public void keepShowing(Supplier<List<Document>> wanted, Signal... causes) {
        Watched.of(
                        () -> {
                            List<Document> all = wanted.get();
                            return builder.lineup(all.get(0), all.subList(1, all.size()));
                        },
                        ArrayUtils.add(causes, takeStarted))
                .follow(engine::show);
    }

    public Engine engine() {
        return engine;
    }

    /** The name of what draws. */
    public Watched<String> renderer() {
        return renderer;
    }

    /** Below 1 while a heavy seek is under way. */
    public Watched<Double> seekProgress() {
        return seekProgress;
    }

    /** Whether the picture is out of date, and the next has been in the making for a long while. */
    public Watched<Boolean> late() {
        return late;
    }

    /** A frame's pixels are good for the call only. */
    public void onFrame(Consumer<LiveFrame> listener) {
        frameListeners.add(listener);
    }

    /** Hands round the newest frame, if there is one that has not been seen. */
    public void deliverFrame() {
        engine.frames().take(frame -> frameListeners.forEach(listener -> listener.accept(frame)));
    }

    /** Plays a take from its start, in place of the document's and of whatever the user has played. */
    void start(Take take) {
        builder.start(take);
        takeStarted.fire();
        playing.set(true);
    }

    /** This document is about to be shown. Its take is already playing, and must go on. */
    void expect(Document next) {
        builder.expect(next);
    }

    @Override
    public void close() {
        engine.close();
    }
}
