package juicebench.shaders.gl;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import juicebench.shaders.gl.context.ContextLostException;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.context.GlUnavailableException;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.glsl.DriverLog;
import juicebench.shaders.godot.glsl.Glsl;
import org.jspecify.annotations.Nullable;

/** Asks the driver to compile shaders, in a context of its own that it replaces if it is lost. For one thread. */
final class TrialCompiler implements AutoCloseable {
    private static final int MOST_TRIES = 2;

    private final BooleanSupplier lost;
    // Opened on first use, and kept, since opening one takes longer than most checks.
    private @Nullable GlContext context;

    /** {@code lost} tells whether the thread's context is. */
    TrialCompiler(BooleanSupplier lost) {
        this.lost = lost;
    }

    /** Throws {@link GlUnavailableException} if no context lasts long enough to answer. */
    Optional<ShaderException> faultIn(GodotShader shader, Glsl glsl) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (context == null) {
                context = GlContext.open();
            }
            Optional<ShaderException> fault = compile(shader, glsl);
            // What a lost context says is void.
            if (!lost.getAsBoolean()) {
                return fault;
            }
            close();
        }
        throw new ContextLostException();
    }

    private static Optional<ShaderException> compile(GodotShader shader, Glsl glsl) {
        try {
            new Program(glsl.vertex(), glsl.fragment(), log -> DriverLog.explain(shader, log)).close();
            return Optional.empty();
        } catch (ShaderException fault) {
            return Optional.of(fault);
        }
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
            context = null;
        }
    }
}
