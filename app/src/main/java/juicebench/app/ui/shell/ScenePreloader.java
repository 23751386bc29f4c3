package juicebench.app.ui.shell;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import juicebench.app.engine.Engine;
import juicebench.app.engine.Threads;
import juicebench.app.preset.Draft;
import juicebench.app.workspace.play.Playback;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.playback.Playhead;

/**
 * Starts each scene's simulation once, so that a first visit finds its models and its physics loaded. It draws nothing,
 * since the open scene would have to wait for that.
 */
final class ScenePreloader {
    private static final long SECONDS_AFTER_FIRST_FRAME = 1;
    // What it loads is shared by any further window.
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private ScenePreloader() {}

    static void install(Playback playback) {
        playback.onFrame(frame -> {
            if (!STARTED.getAndSet(true)) {
                CompletableFuture.delayedExecutor(
                                SECONDS_AFTER_FIRST_FRAME,
                                TimeUnit.SECONDS,
                                work -> Threads.named("preloading")
                                        .newThread(work)
                                        .start())
                        .execute(() -> Catalogue.SCENES.forEach(scene -> load(scene, playback.engine())));
            }
        });
    }

    private static void load(Scene scene, Engine engine) {
        Assets assets = new Assets(file -> Optional.empty());
        new Playhead(Draft.opening(scene).current(), assets).close();
        engine.prepare(scene, assets);
    }
}
