package juicebench.shaders.gl.context;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL33C.glDeleteSync;
import static org.lwjgl.opengl.GL33C.glFenceSync;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Mesa's software renderer from corrupting the heap. It ends each run of draws with a fence, and may free that while
 * one of its threads has still to unlock it. A sync object holds the fence until that thread is long done.
 */
public final class Fences {
    // Far more than the 64 runs that the driver lets its threads fall behind.
    static final int KEPT = 512;
    private static final ThreadLocal<@Nullable Queue<Long>> HELD = new ThreadLocal<>();

    private Fences() {}

    /** For a thread's new context. The syncs of its last one have gone with that. */
    static void start(boolean needed) {
        HELD.set(needed ? new ArrayDeque<>() : null);
    }

    /** Ends the run of draws. Call it before reading what has been drawn, which would end one, and after a copy, which is one. */
    public static void hold() {
        Queue<Long> held = HELD.get();
        if (held != null) {
            DrawLock.take(() -> held.add(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
            if (held.size() > KEPT) {
                glDeleteSync(held.remove());
            }
        }
    }

    /** Only the software renderer is asked what is bound, since a card's driver may have to wait to answer. */
    public static void holdUnlessDrawingInto(int framebuffer) {
        if (HELD.get() != null && glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING) != framebuffer) {
            hold();
        }
    }

    static List<Long> held() {
        return List.copyOf(requireNonNull(HELD.get()));
    }
}
