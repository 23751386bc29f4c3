package juicebench.app.engine;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Sound;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.LoopRange;
import juicebench.scenes.playback.PlayheadGroup;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that owns OpenGL and the live simulations. Its methods only leave a command, so any thread may call
 * them. It sleeps between commands, and time passes only on a {@link #pulse}. A slow frame is given up
 * when a command comes that would make it out of date.
 */
public final class Engine implements AutoCloseable {
    /** Called on the engine's thread. */
    public interface Listener {
        void started(String renderer);

        void frameReady();

        /** A heavy seek has done this share of its work. It ends with 1. */
        void seeking(double progress);

        /** Whether the next frame has been in the making for a long while. It may come from any thread. */
        void late(boolean late);

        /** The engine has paused, or never started. */
        void failed(Throwable fault);
    }

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Lineup> wanted = new AtomicReference<>();
    private final ContextLosses losses = new ContextLosses();
    private final ExecutorService assetWorker = Executors.newSingleThreadExecutor(Threads.named("assets"));
    private final CacheFiller cacheFiller;
    private final FrameWatch watch;
    private final FrameLoop loop;
    private final Listener listener;
    private final Thread thread;
    private boolean running = true;

    public Engine(Function<Path, Optional<Sprite>> pictures, Listener listener) {
        this.listener = listener;
        cacheFiller = new CacheFiller(pictures);
        watch = new FrameWatch(listener::late);
        loop = new FrameLoop(() -> new Assets(pictures, assetWorker, this::redraw), watch, losses, listener);
        thread = Threads.named("engine").newThread(() -> Cancellation.during(watch::shouldGiveUp, this::run));
    }

    public void start() {
        thread.start();
    }

    public FrameSlot frames() {
        return loop.frames;
    }

    public InputLatch input() {
        return loop.input;
    }

    /** Called on the engine's thread with the sounds of live play. Replays and single steps make none. */
    public void onSounds(Consumer<Set<Sound>> hear) {
        commands.add(() -> loop.onSounds(hear));
    }

    /** Opens a scene, or edits the open one. Of several lineups in a row, only the last is worked on. */
    public void show(Lineup lineup) {
        if (wanted.getAndSet(lineup) == null) {
            change(watch.superseding(() -> adopt(requireNonNull(wanted.getAndSet(null)))));
        }
    }

    public void look(ViewRequest through) {
        change(() -> loop.look(through));
    }

    /** Pausing a comparison replays it, so that each side is what its values give from the start. */
    public void setPlaying(boolean play) {
        change(() -> loop.setPlaying(play));
    }

    /** 1 is real time. */
    public void setSpeed(double speed) {
        commands.add(() -> loop.setSpeed(speed));
    }

    /** The window has begun a frame of its own. Drawing in step with it, rather than by a timer, drops none of ours. */
    public void pulse() {
        commands.add(loop::pulse);
    }

    public void seek(int tick) {
        moveGroup(group -> group.seek(tick));
    }

    public void restart() {
        moveGroup(PlayheadGroup::restart);
    }

    public void stepOn() {
        withGroup(group -> group.step(loop.input.take()));
    }

    public void stepBack() {
        moveGroup(group -> group.seek(group.tick() - 1));
    }

    public void setLoop(Optional<LoopRange> range) {
        withGroup(group -> group.setLoop(range));
    }

    /** The whole frames that the window shows next, at the scene's own size. */
    public CompletableFuture<List<Bitmap>> stills() {
        CompletableFuture<List<Bitmap>> stills = new CompletableFuture<>();
        change(() -> loop.wantStills(stills));
        return stills;
    }

    /** Whether its thread gets round to a command in this time, and so is not stuck in the driver. */
    public boolean answersWithin(long millis) {
        CompletableFuture<Boolean> answer =
                thread.isAlive() ? new CompletableFuture<>() : CompletableFuture.completedFuture(true);
        commands.add(watch.superseding(() -> answer.complete(true)));
        return answer.completeOnTimeout(false, millis, TimeUnit.MILLISECONDS).join();
    }

    /** For when a picture has changed. */
    public void redraw() {
        change(() -> {});
    }

    private void withGroup(Consumer<PlayheadGroup> action) {
        change(() -> loop.withGroup(action));
    }

    private void moveGroup(Consumer<PlayheadGroup> action) {
        change(watch.superseding(() -> loop.withGroup(action)));
    }

    private void change(Runnable command) {
        commands.add(() -> {
            loop.outdate();
            command.run();
        });
    }

    private void run() {
        try {
            while (running) {
                runOnNewContext();
            }
        } catch (InterruptedException | RuntimeException fault) {
            listener.failed(fault);
        }
    }

    /** Until the engine is closed, or the driver drops the context. */
    private void runOnNewContext() throws InterruptedException {
        try (GlContext context = losses.openContext();
                Scaler scaler = new Scaler()) {
            listener.started(context.renderer());
            boolean busy = losses.isWorthRetrying();
            while (running) {
                try {
                    for (Runnable command = busy ? commands.poll() : commands.take();
                            command != null;
                            command = commands.poll()) {
                        command.run();
                    }
                    busy = running && loop.work(scaler);
                } catch (RuntimeException | OutOfMemoryError fault) {
                    busy = false;
                    if (loop.recoverFrom(fault)) {
                        return;
                    }
                }
            }
            loop.closeScene();
        }
    }

    private void adopt(Lineup lineup) {
        cacheFiller.fillFor(lineup.lead());
        loop.adopt(lineup);
    }

    @Override
    public void close() {
        commands.add(watch.superseding(() -> running = false));
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        assetWorker.shutdown();
        cacheFiller.close();
    }
}
