package juicebench.shaders.gl;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;

/** Finds out whether the driver can compile a shader, on a thread and a context of its own. Any thread may ask. */
public final class ShaderCheck {
    private static final ExecutorService THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "juicebench-shader-check");
        thread.setDaemon(true);
        return thread;
    });

    private static final int MOST_REMEMBERED = 16;
    // The window asks again with every edit of a value.
    private static final Map<GodotShader, Optional<ShaderException>> ANSWERS = new ConcurrentHashMap<>();

    // Opened on first use, and kept, since opening one takes longer than most checks.
    private static @Nullable GlContext context;

    private ShaderCheck() {}

    /** Waits for the answer. With no driver to ask it finds no fault, and drawing will say what is missing. */
    public static Optional<ShaderException> faultIn(GodotShader shader) {
        if (ANSWERS.size() > MOST_REMEMBERED) {
            ANSWERS.clear();
        }
        return ANSWERS.computeIfAbsent(
                shader,
                unused -> CompletableFuture.supplyAsync(() -> compile(shader), THREAD)
                        .join());
    }

    /** Whether it gets round to a question in this time, and so is not stuck in the driver. */
    public static boolean answersWithin(long millis) {
        return CompletableFuture.supplyAsync(() -> true, THREAD)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private static Optional<ShaderException> compile(GodotShader shader) {
        try {
            if (context == null) {
                context = GlContext.open();
            }
            new CanvasShader(shader).close();
            return Optional.empty();
        } catch (ShaderException fault) {
            return Optional.of(fault);
        } catch (GlUnavailableException noDriver) {
            return Optional.empty();
        }
    }
}
