package juicebench.shaders.gl.item;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform3fv;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Program;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.godot.Generation;
import org.jspecify.annotations.Nullable;

/** What a shader reads as the screen: a copy of its target, with the blurred mipmaps that each Godot makes. */
final class ScreenCopy implements AutoCloseable {
    // Each is x and y in pixels of the level that is being made, and a weight.
    private static final float[] ACROSS_IN_3 = mirrored(0.5f, 0, 0.214607f, 0.189879f, 0.131514f, 0.071303f);
    private static final float[] DOWN_IN_3 = mirrored(0, 1, 0.38774f, 0.24477f, 0.06136f);
    private static final float[] THIRTEEN_IN_4 = thirteenTaps();
    // Each leaves out this many of the smallest levels.
    private static final int LEVELS_LEFT_OUT_IN_3 = 1;
    private static final int LEVELS_LEFT_OUT_IN_4 = 5;

    private final Generation generation;
    private final Program blur = Program.builtIn("fill", "taps");
    private final List<Target> levels = new ArrayList<>();
    private final List<Target> halfway = new ArrayList<>();
    private @Nullable Target copy;

    ScreenCopy(Generation generation) {
        this.generation = generation;
    }

    /** The target's picture at this size. It leaves another target bound. */
    Texture of(Target target, int width, int height, boolean mipmaps) {
        Target whole = Target.sized(copy, width, height);
        copy = whole;
        target.copyTo(whole, false);
        if (mipmaps) {
            whole.texture().takeMipmaps(blurred(whole));
        }
        return whole.texture();
    }

    private List<Target> blurred(Target whole) {
        boolean older = generation == Generation.GODOT_3;
        int side = older ? Math.min(whole.width(), whole.height()) : Math.max(whole.width(), whole.height());
        int halvings = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(side);
        int count = Math.max(0, halvings - (older ? LEVELS_LEFT_OUT_IN_3 : LEVELS_LEFT_OUT_IN_4));
        Target larger = whole;
        for (int index = 0; index < count; index++) {
            Target level = halfOf(larger, levels, index);
            if (older) {
                Target across = halfOf(larger, halfway, index);
                pass(larger, across, ACROSS_IN_3);
                pass(across, level, DOWN_IN_3);
            } else {
                pass(larger, level, THIRTEEN_IN_4);
            }
            larger = level;
        }
        return levels.subList(0, count);
    }

    private void pass(Target from, Target to, float[] taps) {
        float[] inUv = taps.clone();
        for (int i = 0; i < inUv.length; i += 3) {
            inUv[i] /= to.width();
            inUv[i + 1] /= to.height();
        }
        to.bind();
        blur.use();
        from.texture().bind(0, Sampling.LINEAR);
        glUniform3fv(blur.location("taps"), inUv);
        glUniform1i(blur.location("count"), taps.length / 3);
        Blend.DISABLED.apply();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private static Target halfOf(Target larger, List<Target> kept, int index) {
        if (index == kept.size()) {
            kept.add(new Target(1, 1));
        }
        kept.set(
                index,
                Target.sized(kept.get(index), Math.max(1, larger.width() / 2), Math.max(1, larger.height() / 2)));
        return kept.get(index);
    }

    private static float[] mirrored(float stepX, float stepY, float... weightsFromTheMiddle) {
        int reach = weightsFromTheMiddle.length - 1;
        FloatBuffer taps = FloatBuffer.allocate(3 * (2 * reach + 1));
        for (int step = -reach; step <= reach; step++) {
            taps.put(step * stepX).put(step * stepY).put(weightsFromTheMiddle[Math.abs(step)]);
        }
        return taps.array();
    }

    /** Jorge Jimenez's downsampling filter: half from a tent of nine taps, and half from the four between them. */
    private static float[] thirteenTaps() {
        FloatBuffer taps = FloatBuffer.allocate(3 * 13);
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                taps.put(x).put(y).put((2 - Math.abs(x)) * (2 - Math.abs(y)) / 32f);
                if (x != 0 && y != 0) {
                    taps.put(x / 2f).put(y / 2f).put(1 / 8f);
                }
            }
        }
        return taps.array();
    }

    @Override
    public void close() {
        Stream.concat(levels.stream(), halfway.stream()).forEach(Target::close);
        Optional.ofNullable(copy).ifPresent(Target::close);
        blur.close();
    }
}
