package juicebench.shaders.gl;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.context.GlUnavailableException;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.GodotShader.Reading;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.glsl.Glsl;

/** Finds out whether Godot's rules and the driver accept a shader, on a thread and a context of its own. Any thread may ask. */
public final class ShaderCheck {
    private static final ExecutorService THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "juicebench-shader-check");
        thread.setDaemon(true);
        return thread;
    });

    // The window asks again with every edit of a value. Answers last as long as the sources, which
    // a shader shares with its passing copies for another generation.
    private static final Map<List<Source>, Map<Reading, Optional<ShaderException>>> ANSWERS =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static final TrialCompiler DRIVER = new TrialCompiler(GlContext::isLost);

    private ShaderCheck() {}

    /** Waits for the answer. With no driver to ask it goes by Godot's rules alone, and drawing will say what is missing. */
    public static Optional<ShaderException> faultIn(GodotShader shader) {
        Map<Reading, Optional<ShaderException>> known =
                ANSWERS.computeIfAbsent(shader.sources(), unused -> new ConcurrentHashMap<>());
        return Optional.ofNullable(known.get(shader.reading()))
                .orElseGet(() -> CompletableFuture.supplyAsync(() -> answer(shader, known), THREAD)
                        .join());
    }

    /** Whether it gets round to a question in this time, and so is not stuck in the driver. */
    public static boolean answersWithin(long millis) {
        return CompletableFuture.supplyAsync(() -> true, THREAD)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private static Optional<ShaderException> answer(GodotShader shader, Map<Reading, Optional<ShaderException>> known) {
        Optional<ShaderException> fault;
        try {
            fault = DRIVER.faultIn(shader, Glsl.of(shader));
        } catch (ShaderException refused) {
            fault = Optional.of(refused);
        } catch (GlUnavailableException noAnswer) {
            // Not remembered, since the driver may come back.
            return Optional.empty();
        }
        known.put(shader.reading(), fault);
        return fault;
    }
}
