package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import java.nio.IntBuffer;
import juicebench.shaders.gl.context.DrawLock;
import org.jspecify.annotations.Nullable;

/** Scales a frame to any size with square, even pixels: only the seam between two of them is blended. */
public final class Scaler implements AutoCloseable {
    private final Program plain = Program.builtIn("fill", "plain");
    private final Program seamed = Program.builtIn("fill", "seamed");
    private @Nullable Target scaled;

    /** Fills a direct buffer as {@link Target#read} does, with {@code part} of the frame at this size. Only a whole frame may shrink. */
    public void read(Target frame, Box part, int width, int height, IntBuffer pixels) {
        int zoom = width / frame.width();
        boolean whole = part.equals(frame.whole());
        if (whole && width == zoom * frame.width() && height == zoom * frame.height()) {
            frame.read(pixels);
            if (zoom > 1) {
                enlarge(pixels, frame.width(), frame.height(), zoom);
            }
        } else {
            DrawLock.take(
                    () -> scale(frame, part, whole && zoom == 0, width, height).read(pixels));
        }
    }

    /** In place, from the last row up. Software OpenGL takes several times as long. */
    private static void enlarge(IntBuffer pixels, int width, int height, int zoom) {
        int[] row = new int[width];
        int[] wide = new int[width * zoom];
        for (int y = height - 1; y >= 0; y--) {
            pixels.get(y * width, row);
            for (int x = 0, at = 0; x < width; x++) {
                int colour = row[x];
                for (int end = at + zoom; at < end; at++) {
                    wide[at] = colour;
                }
            }
            for (int copy = 0; copy < zoom; copy++) {
                pixels.put((y * zoom + copy) * wide.length, wide);
            }
        }
    }

    private Target scale(Target frame, Box part, boolean shrinks, int width, int height) {
        scaled = Target.sized(scaled, width, height);
        scaled.bind();
        frame.texture().bind(0, Sampling.LINEAR);
        if (shrinks) {

            plain.use();
        } else {
            seamed.use();
            glUniform2f(seamed.location("pictureSize"), frame.width(), frame.height());
            glUniform1f(seamed.location("zoom"), (float) (width / part.width()));
            glUniform4f(seamed.location("part"), (float) part.x(), (float) part.y(), (float) part.width(), (float)
                    part.height());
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
