package juicebench.shaders.gl.solid;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LESS;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import juicebench.shaders.gl.Framebuffer;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;

/** Lends a target a depth buffer, and afterwards smooths the edges that were drawn. */
final class DepthTarget implements AutoCloseable {
    static final int DRAW_CALLS = 2;

    private static final int LONGEST_STEP = 8;

    private final Program marker = Program.builtIn("fill", "edge-mask");
    private final Program smoother = Program.builtIn("fill", "edges");
    private final Framebuffer framebuffer = new Framebuffer();
    private final int depth = glGenRenderbuffers();
    private Target copy = new Target(1, 1);

    /** Runs {@code drawing} over what {@code target} holds, and leaves the target bound. */
    void draw(Target target, Runnable drawing) {
        if (copy.width() != target.width() || copy.height() != target.height()) {
            copy = Target.sized(copy, target.width(), target.height());
            glBindRenderbuffer(GL_RENDERBUFFER, depth);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, target.width(), target.height());
        }
        target.bind();
        framebuffer.bind();
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture().id, 0);
        glClear(GL_DEPTH_BUFFER_BIT);
        drawing.run();
        smooth(target);
        target.bind();
    }

    /** Multisampling would look a little finer, but takes software OpenGL four times as long. */
    private void smooth(Target target) {
        copy.bind();
        framebuffer.copy(target.whole(), copy.width(), copy.height(), GL_COLOR_BUFFER_BIT);
        framebuffer.bind();
        copy.texture().bind(0, Sampling.NEAREST);

        // The edges are marked in the depth buffer first, so that the costly pass skips all else.
        glClear(GL_DEPTH_BUFFER_BIT);
        glColorMask(false, false, false, false);
        fill(marker);
        glColorMask(true, true, true, true);
        glDepthFunc(GL_EQUAL);
        fill(smoother);
        glDepthFunc(GL_LESS);
    }

    private void fill(Program program) {
        program.use();
        glUniform1f(program.location("furthest"), LONGEST_STEP);
        glUniform2f(program.location("pixel"), 1f / copy.width(), 1f / copy.height());
        // Alpha counts, for an outline against nothing.
        glUniform4f(program.location("toneWeights"), 0.35f, 0.5f, 0.15f, 0.6f);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void close() {
        marker.close();
        smoother.close();
        framebuffer.close();
        glDeleteRenderbuffers(depth);
        copy.close();
    }
}
