package juicebench.app.engine;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Sound;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.LoopRange;
import juicebench.scenes.playback.PlayheadGroup;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.ContextLostException;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that owns OpenGL and the live simulations. Its methods only leave a command, so any thread may call
 * them. It sleeps between commands, and time passes only on a {@link #pulse}. A slow frame is given up
 * when a command comes that would make it out of date.
 */
public final class Engine implements AutoCloseable {
    // An ordinary seek lands within this, so a drag shows frames all the way. Only a heavier one can be cancelled.
    private static final long UNDISTURBED_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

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
    private final TickClock clock = new TickClock();
    private final ContextLosses losses = new ContextLosses();
    private final FrameSlot frames = new FrameSlot();
    private final InputLatch input = new InputLatch();
    private final ExecutorService assetWorker = Executors.newSingleThreadExecutor(Threads.named("assets"));
    private final Map<Scene, Assets> assets = new HashMap<>();
    private final List<CompletableFuture<List<Bitmap>>> wantingStills = new ArrayList<>();
    private final Function<Path, Optional<Sprite>> pictures;
    private final CacheFiller cacheFiller;
    private final FrameWatch watch;
    private final Listener listener;
    private final Thread thread;
    private volatile Consumer<Set<Sound>> ear = sounds -> {};

    private @Nullable OpenScene open;
    private @Nullable ViewRequest request;
    private boolean running = true;
    private boolean playing = true;
    private boolean stale;
    private boolean pulsed;
    private boolean seekIsHeavy;

    public Engine(Function<Path, Optional<Sprite>> pictures, Listener listener) {
        this.pictures = pictures;
        this.listener = listener;
        cacheFiller = new CacheFiller(pictures);
        watch = new FrameWatch(listener::late);
        thread = Threads.named("engine").newThread(() -> Cancellation.during(watch::shouldGiveUp, this::run));
    }

    public void start() {
        thread.start();
    }

    public FrameSlot frames() {
        return frames;
    }

    public InputLatch input() {
        return input;
    }

    /** Called on the engine's thread with the sounds of live play. Replays and single steps make none. */
    public void onSounds(Consumer<Set<Sound>> hear) {
        ear = hear;
    }

    /** Opens a scene, or edits the open one. Of several lineups in a row, only the last is worked on. */
    public void show(Lineup lineup) {
        if (wanted.getAndSet(lineup) == null) {
            change(watch.superseding(() -> adopt(requireNonNull(wanted.getAndSet(null)))));
        }
    }

    public void look(ViewRequest through) {
        change(() -> request = through);
    }

    /** Pausing a comparison replays it, so that each side is what its values give from the start. */
    public void setPlaying(boolean play) {
        change(() -> {
            playing = play;
            clock.reset();
            if (!play && open != null && !open.group.lineup().others().isEmpty()) {
                open.group.replay();
            }
        });
    }

    /** 1 is real time. */
    public void setSpeed(double speed) {
        commands.add(() -> clock.setSpeed(speed));
    }

    /** The window has begun a frame of its own. Drawing in step with it, rather than by a timer, drops none of ours. */
    public void pulse() {
        commands.add(() -> pulsed = true);
    }

    public void seek(int tick) {
        moveGroup(group -> group.seek(tick));
    }

    public void restart() {
        moveGroup(PlayheadGroup::restart);
    }

    public void stepOn() {
        withGroup(group -> group.step(input.take()));
    }

    public void stepBack() {
        moveGroup(group -> group.seek(group.tick() - 1));
    }

    public void setLoop(Optional<LoopRange> loop) {
        withGroup(group -> group.setLoop(loop));
    }

    /** The whole frames that the window shows next, at the scene's own size. */
    public CompletableFuture<List<Bitmap>> stills() {
        CompletableFuture<List<Bitmap>> stills = new CompletableFuture<>();
        change(() -> wantingStills.add(stills));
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
        change(onGroup(action));
    }

    private void moveGroup(Consumer<PlayheadGroup> action) {
        change(watch.superseding(onGroup(action)));
    }

    private Runnable onGroup(Consumer<PlayheadGroup> action) {
        return () -> Optional.ofNullable(open).ifPresent(scene -> action.accept(scene.group));
    }

    private void change(Runnable command) {
        commands.add(() -> {
            stale = true;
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
                    busy = open != null && request != null && running && tryWork(open, request, scaler);
                } catch (RuntimeException | OutOfMemoryError fault) {
                    watch.settle();
                    busy = false;
                    boolean lost = fault instanceof ContextLostException || GlContext.isLost();
                    if (lost) {
                        losses.count();
                    }
                    stale = lost && losses.isWorthRetrying();
                    if (!stale) {
                        playing = false;
                        listener.failed(fault);
                    }
                    if (lost) {
                        Optional.ofNullable(open).ifPresent(OpenScene::dropRenderers);
                        return;
                    }
                }
            }
            closeScene();
        }
    }

    private void adopt(Lineup lineup) {
        Scene scene = lineup.lead().scene();
        cacheFiller.fillFor(lineup.lead());
        if (open == null || !open.scene().equals(scene)) {
            closeScene();
            open = new OpenScene(
                    lineup, assets.computeIfAbsent(scene, unused -> new Assets(pictures, assetWorker, this::redraw)));
            input.take();
            clock.reset();
            // Its first frame is drawn at once, while the window is still busy with its sheet.
            pulsed = true;
        } else {
            open.group.change(lineup, playing);
        }
    }

    /** Returns whether there is more to do before the next command. */
    private boolean tryWork(OpenScene scene, ViewRequest through, Scaler scaler) {
        try {
            watch.startWork();
            boolean more = work(scene, through, scaler);
            if (!more) {
                watch.settle();
            }
            return more;
        } catch (CancellationException givenUp) {
            watch.stopWork();
            if (!(givenUp instanceof Cancellation.BetweenParts)) {
                scene.group.recover();
            }
            stale = true;
            // What comes of the newer command is drawn at once.
            pulsed = true;
            clock.reset();
            return true;
        } finally {
            watch.stopWork();
        }
    }

    private boolean work(OpenScene scene, ViewRequest through, Scaler scaler) {
        scene.showGhosts(through.ghosts(), playing);
        boolean due = scene.group.isSeeking() ? catchUp(scene) : advance(scene.group);
        if (due && !scene.group.isSeeking()) {
            watch.startWork();
            stale = false;
            frames.offer(scene.draw(through, scaler, frames));
            losses.forget();
            listener.frameReady();
            wantingStills.forEach(stills -> stills.complete(scene.stills(through.places())));
            wantingStills.clear();
        }
        return scene.group.isSeeking();
    }

    private boolean catchUp(OpenScene scene) {
        long deadline = System.nanoTime() + (seekIsHeavy ? SLICE_NANOS : UNDISTURBED_NANOS);
        scene.catchUp(() -> System.nanoTime() > deadline);
        clock.reset();
        reportSeek(scene.group.isSeeking() ? scene.group.progress() : 1);
        return true;
    }

    private void reportSeek(double progress) {
        if (seekIsHeavy || progress < 1) {
            listener.seeking(progress);
        }
        seekIsHeavy = progress < 1;
    }

    /** Returns whether a frame is due. */
    private boolean advance(PlayheadGroup group) {
        if (!playing || !pulsed) {
            return !playing && stale;
        }
        pulsed = false;
        int ticks = clock.ticksDue(System.nanoTime());
        for (int i = 0; i < ticks && !group.isSeeking(); i++) {
            Cancellation.check();
            ear.accept(group.play(input.take()));
        }
        // At full speed, an edit waits for the next tick's frame instead of costing one of its own.
        return ticks > 0 || (stale && clock.isSlowed());
    }

    private void closeScene() {
        if (open != null) {
            open.close();
            open = null;
            reportSeek(1);
        }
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
