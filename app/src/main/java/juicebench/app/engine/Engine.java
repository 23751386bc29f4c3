package juicebench.app.engine;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;
import static java.util.Objects.requireNonNull;

/**
 * The one thread that owns OpenGL and the live simulation. Its methods only leave a command, so any thread may call
 * them. Paused or hidden, it sleeps until the next one.
 */
public final class Engine implements AutoCloseable {
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Simulation.TICKS_PER_SECOND;
    // After a longer stall, time slips instead of racing to catch up.
    private static final int MOST_TICKS_PER_FRAME = 12;

    /** Called on the engine's thread. */
    public interface Listener {
        void started(String renderer);

        void frameReady();

        /** The engine has paused, or never started. */
        void failed(Throwable fault);
    }

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Shot> wanted = new AtomicReference<>();
    private final FrameSlot frames = new FrameSlot();
    private final InputLatch input = new InputLatch();
    private final ExecutorService assetWorker = Executors.newSingleThreadExecutor(Threads.named("assets"));
    private final Map<DemoScene, Assets> assets = new HashMap<>();
    private final Function<Path, Optional<Bitmap>> pictures;
    private final Listener listener;
    private final Thread thread = Threads.named("engine").newThread(this::run);

    private @Nullable OpenScene open;
    private boolean running = true;
    private boolean playing = true;
    private boolean visible = true;
    private boolean stale;
    private int width;
    private int height;
    private long nextTickAt;

    public Engine(Function<Path, Optional<Bitmap>> pictures, Listener listener) {
        this.pictures = pictures;
        this.listener = listener;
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

    /** Opens a scene, or edits the open one. Of several shots in a row, only the last is worked on. */
    public void show(Shot shot) {
        if (wanted.getAndSet(shot) == null) {
            commands.add(() -> adopt(requireNonNull(wanted.getAndSet(null))));
        }
    }

    /** The size of the frames, in the screen's own pixels. */
    public void resize(int newWidth, int newHeight) {
        commands.add(() -> {
            width = newWidth;
            height = newHeight;
        });
    }

    public void setPlaying(boolean play) {
        commands.add(() -> {
            playing = play;
            nextTickAt = System.nanoTime();
        });
    }

    public void setVisible(boolean shown) {
        commands.add(() -> {
            visible = shown;
            nextTickAt = System.nanoTime();
        });
    }

    public void restart() {
        withPlayhead(Playhead::restart);
    }

    public void stepOnce() {
        withPlayhead(playhead -> playhead.play(input.take()));
    }

    /** For when a picture has changed. */
    public void redraw() {
        commands.add(() -> {});
    }

    private void withPlayhead(Consumer<Playhead> action) {
        commands.add(() -> Optional.ofNullable(open).ifPresent(scene -> action.accept(scene.playhead)));
    }

    private void run() {
        try (GlContext context = GlContext.open(); Scaler scaler = new Scaler()) {
            listener.started(context.renderer());
            while (running) {
                try {
                    obeyUntilDue();
                    advance();
                    draw(scaler);
                } catch (RuntimeException | OutOfMemoryError fault) {
                    playing = false;
                    listener.failed(fault);
                }
            }
            closeScene();
        } catch (InterruptedException | RuntimeException fault) {
            listener.failed(fault);
        }
    }

    /** While playing, an edit waits for the next tick's frame instead of costing one of its own. */
    private void obeyUntilDue() throws InterruptedException {
        boolean obeyed = false;
        while (running) {
            long patience = isTicking() ? nextTickAt - System.nanoTime() : obeyed ? 0 : Long.MAX_VALUE;
            Runnable command = commands.poll(patience, TimeUnit.NANOSECONDS);
            if (command == null) {
                return;
            }
            obeyed = true;
            stale = true;
            command.run();
        }
    }

    private void adopt(Shot shot) {
        if (open == null || !open.playhead.shot().scene().equals(shot.scene())) {
            closeScene();
            open = new OpenScene(shot, assets.computeIfAbsent(shot.scene(), unused -> new Assets(pictures, assetWorker, this::redraw)));
            input.take();
            nextTickAt = System.nanoTime();
        } else if (playing) {
            open.playhead.edit(shot);
        } else {
            open.playhead.editAndReplay(shot);
        }
    }

    private void advance() {
        if (open == null || !isTicking()) {
            return;
        }
        long now = System.nanoTime();
        if (now - nextTickAt > MOST_TICKS_PER_FRAME * TICK_NANOS) {
            nextTickAt = now;
        }
        for (; now - nextTickAt >= 0; nextTickAt += TICK_NANOS) {
            open.playhead.play(input.take());
            stale = true;
        }
    }

    private void draw(Scaler scaler) {
        if (open != null && running && stale && visible && width > 0 && height > 0) {
            stale = false;
            frames.offer(open.draw(scaler, width, height, frames));
            listener.frameReady();
        }
    }

    private boolean isTicking() {
        return playing && visible && open != null;
    }

    private void closeScene() {
        if (open != null) {
            open.close();
            open = null;
        }
    }

    @Override
    public void close() {
        commands.add(() -> running = false);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        assetWorker.shutdown();
    }
}
