package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;

import juicebench.shaders.gl.context.Fences;

/** The only way to bind or copy a framebuffer, since each of those has to hold its {@link Fences fence}. */
public final class Framebuffer implements AutoCloseable {
    private final int id = glGenFramebuffers();

    /** For drawing and reading. */
    public void bind() {
        Fences.holdUnlessDrawingInto(id);
        glBindFramebuffer(GL_FRAMEBUFFER, id);
    }

    /** Binds it, with all that has been drawn ready to be read. */
    void bindFinished() {
        Fences.hold();
        glBindFramebuffer(GL_FRAMEBUFFER, id);
    }

    /** Drawing still goes where it went. */
    void bindToRead() {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, id);
    }

    /** Copies the {@code buffers} of a box of this onto the first so many pixels of where drawing goes. A negative height flips it. */
    public void copy(Box from, int width, int height, int buffers) {
        bindToRead();
        glBlitFramebuffer(
                (int) from.x(),
                (int) from.y(),
                (int) (from.x() + from.width()),
                (int) (from.y() + from.height()),
                0,
                0,
                width,
                height,
                buffers,
                GL_NEAREST);
        Fences.hold();
    }

    @Override
    public void close() {
        glDeleteFramebuffers(id);
    }
}
