package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;

import org.jspecify.annotations.Nullable;

/** Scales a frame to any size with square, even pixels: only the seam between two of them is blended. */
public final class Scaler implements AutoCloseable {
    private final Program plain = Program.builtIn("fill", "plain");
    private final Program seamed = Program.builtIn("fill", "seamed");
    private @Nullable Target scaled;

    /** The result is valid until the next call. */
    public Target scale(Target frame, int width, int height) {
        if (frame.width() == width && frame.height() == height) {
            return frame;
        }
        scaled = Target.sized(scaled, width, height);
        scaled.bind();
        boolean whole = width % frame.width() == 0 && height % frame.height() == 0;
        frame.texture().bind(0, whole ? Sampling.NEAREST : Sampling.LINEAR);
        if (whole || width < frame.width()) {
            plain.use();
        } else {
            seamed.use();
            glUniform2f(seamed.location("pictureSize"), frame.width(), frame.height());
            glUniform1f(seamed.location("zoom"), (float) width / frame.width());
        }
        Blend.DISABLED.apply();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        return scaled;
    }

    @Override
    public void close() {
        plain.close();
        seamed.close();
        if (scaled != null) {
            scaled.close();
        }
    }
}
