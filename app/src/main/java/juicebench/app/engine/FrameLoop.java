package juicebench.app.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Sound;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.PlayheadGroup;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.ContextLostException;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Decides when the open scene steps and is drawn, and does that. All but its slots belong to the engine's thread. */
final class FrameLoop {
    // An ordinary seek lands within this, so a drag shows frames all the way. Only a heavier one can be cancelled.
    private static final long UNDISTURBED_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    final FrameSlot frames = new FrameSlot();
    final InputLatch input = new InputLatch();
    private final TickClock clock = new TickClock();
    private final Map<Scene, Assets> assets = new HashMap<>();
    private final List<CompletableFuture<List<Bitmap>>> wantingStills = new ArrayList<>();
    private final Supplier<Assets> newAssets;
    private final FrameWatch watch;
    private final ContextLosses losses;
    private final Engine.Listener listener;
    private Consumer<Set<Sound>> ear = sounds -> {};
    private @Nullable OpenScene open;
    private @Nullable ViewRequest request;
    private boolean playing = true;
    private boolean stale;
    private boolean pulsed;
    private boolean seekIsHeavy;

    FrameLoop(Supplier<Assets> newAssets, FrameWatch watch, ContextLosses losses, Engine.Listener listener) {
        this.newAssets = newAssets;
        this.watch = watch;
        this.losses = losses;
        this.listener = listener;
    }

    void onSounds(Consumer<Set<Sound>> hear) {
        ear = hear;
    }

    void look(ViewRequest through) {
        request = through;
    }

    void setPlaying(boolean play) {
        playing = play;
        clock.reset();
        if (!play && open != null && !open.group.lineup().others().isEmpty()) {
            open.group.replay();
        }
    }

    void setSpeed(double speed) {
        clock.setSpeed(speed);
    }

    void pulse() {
        pulsed = true;
    }

    /** The last frame is out of date. */
    void outdate() {
        stale = true;
    }

    void wantStills(CompletableFuture<List<Bitmap>> stills) {
        wantingStills.add(stills);
    }

    void withGroup(Consumer<PlayheadGroup> action) {
        Optional.ofNullable(open).ifPresent(scene -> action.accept(scene.group));
    }

    /** Pauses, or has the frame drawn again if a new context may mend it. Returns whether the context is lost. */
    boolean recoverFrom(Throwable fault) {
        watch.settle();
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
        }
        return lost;
    }

    void adopt(Lineup lineup) {
        Scene scene = lineup.lead().scene();
        if (open == null || !open.scene().equals(scene)) {
            closeScene();
            open = new OpenScene(lineup, assets.computeIfAbsent(scene, unused -> newAssets.get()));
            input.take();
            clock.reset();
            // Its first frame is drawn at once, while the window is still busy with its sheet.
            pulsed = true;
        } else {
            open.group.change(lineup, playing);
        }
    }

    /** Returns whether there is more to do before the next command. */
    boolean work(Scaler scaler) {
        return open != null && request != null && tryWork(open, request, scaler);
    }

    private boolean tryWork(OpenScene scene, ViewRequest through, Scaler scaler) {
        try {
            watch.startWork();
            boolean more = stepAndDraw(scene, through, scaler);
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

    private boolean stepAndDraw(OpenScene scene, ViewRequest through, Scaler scaler) {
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

    void closeScene() {
        if (open != null) {
            open.close();
            open = null;
            reportSeek(1);
        }
    }
}
