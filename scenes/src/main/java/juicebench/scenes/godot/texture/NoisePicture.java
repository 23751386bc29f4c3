package juicebench.scenes.godot.texture;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import juicebench.scenes.godot.noise.FastNoise;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.picture.Bitmap;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Draws a NoiseTexture2D by Godot's steps: eight-bit levels, the seams, the ramp, and last the normals. */
final class NoisePicture {
    private final Values values;
    private final int shrink;
    private final int width;
    private final int height;

    NoisePicture(Values values, int shrink) {
        this.values = values;
        this.shrink = shrink;
        width = Math.max(1, values.get(TextureParams.NOISE_WIDTH) / shrink);
        height = Math.max(1, values.get(TextureParams.NOISE_HEIGHT) / shrink);
    }

    Bitmap make(ColourStops stops) {
        int[] levels = values.get(TextureParams.SEAMLESS) ? seamless() : levels(width, height);
        ColourStops.Sampler ramp = GradientPictures.sampler(TextureParams.RAMP, values, stops);
        int[] colours = IntStream.range(0, 256)
                .map(level -> values.get(TextureParams.HAS_RAMP)
                        ? cutOff(ramp.at(level / 255.0))
                        : 0xff000000 | (0x010101 * level))
                .toArray();
        Bitmap plain = Bitmap.of(width, height, (x, y) -> colours[levels[y * width + x]]);
        return values.get(TextureParams.NORMAL_MAP) ? normals(plain) : plain;
    }

    private int[] levels(int wide, int high) {
        FastNoise noise = new FastNoise(values, values.get(TextureParams.IN_3D));
        // A seamless one in space has a skirt in depth too, which counts when it is normalised.
        int slices = values.get(TextureParams.IN_3D) && values.get(TextureParams.SEAMLESS) ? 2 : 1;
        float[] heights = new float[wide * high * slices];
        float least = Float.MAX_VALUE;
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < heights.length; i++) {
            if (i % wide == 0) {
                Cancellation.check();
            }
            int row = i / wide % high;
            int slice = i / wide / high;
            heights[i] = noise.at((float) (i % wide * shrink), (float) (row * shrink), (float) slice);
            least = Math.min(least, heights[i]);
            most = Math.max(most, heights[i]);
        }
        boolean normalize = values.get(TextureParams.NORMALIZE);
        int flip = values.get(TextureParams.INVERT) ? 255 : 0;
        int[] levels = new int[wide * high];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = flip
                    ^ level(normalize ? (heights[i] - least) / (most - least) * 255 : heights[i] * 127.5f + 127.5f);
        }
        return levels;
    }

    /** Swaps the halves, which puts the seams in the middle, and fades over them what would have come next. */
    private int[] seamless() {
        float skirt = values.get(TextureParams.SKIRT).floatValue();
        int extraX = (int) Math.max(1, width * skirt);
        int extraY = (int) Math.max(1, height * skirt);
        int wide = width + extraX;
        int high = height + extraY;
        int[] source = levels(wide, high);
        IntBinaryOperator at = (x, y) -> source[y * wide + x];
        int[] levels = new int[width * height];
        Arrays.setAll(levels, i -> at.applyAsInt((i % width + width / 2) % width, (i / width + height / 2) % height));
        int halfX = width / 2;
        int halfY = height / 2;
        for (int x = halfX; x < halfX + extraX; x++) {
            for (int y = 0; y < height; y++) {
                if (y < halfY || y >= halfY + extraY) {
                    levels[y * width + x % width] = blend(
                            levels[y * width + x % width],
                            at.applyAsInt((x + halfX) % wide, (y + halfY) % height),
                            x - halfX,
                            extraX);
                }
            }
        }
        for (int y = halfY; y < halfY + extraY; y++) {
            int row = y % height * width;
            for (int x = 0; x < width; x++) {
                if (x < halfX || x >= halfX + extraX) {
                    levels[row + x] = blend(
                            levels[row + x], at.applyAsInt((x + halfX) % width, (y + halfY) % high), y - halfY, extraY);
                }
            }
        }
        for (int y = halfY; y < halfY + extraY; y++) {
            for (int x = halfX; x < halfX + extraX; x++) {
                int column = x + halfX;
                int row = y + halfY;
                int onward = blend(
                        at.applyAsInt(column % width, row % high),
                        at.applyAsInt(column % wide, row % high),
                        x - halfX,
                        extraX);
                int swapped = blend(
                        at.applyAsInt(column % width, row % height),
                        at.applyAsInt(column % wide, row % height),
                        x - halfX,
                        extraX);
                levels[y % height * width + x % width] = blend(swapped, onward, y - halfY, extraY);
            }
        }
        return levels;
    }

    private static int blend(int under, int over, int along, int skirt) {
        float t = (float) Range.UNIT.clamp(((float) along / skirt - 0.1f) / 0.8f);
        int alpha = (int) (255 * (1 - t * t * (3 - 2 * t)));
        return ((alpha + 1) * over + (256 - alpha) * under) >> 8;
    }

    /** The red channel is the height. */
    private Bitmap normals(Bitmap bumps) {
        double strength = values.get(TextureParams.BUMP) / 255 / shrink;
        IntBinaryOperator red = (x, y) -> (bumps.pixel(x % width, y % height) >> 16) & 0xff;
        return Bitmap.of(width, height, (x, y) -> {
            int here = red.applyAsInt(x, y);
            Vector3d normal = new Vector3d(
                            strength * (here - red.applyAsInt(x + 1, y)),
                            strength * (red.applyAsInt(x, y + 1) - here),
                            1)
                    .normalize();
            return cutOff(new Vector4d(normal.add(1, 1, 1).div(2), 1));
        });
    }

    /** Here Godot rounds down. */
    private static int cutOff(Vector4d rgba) {
        return (level(255 * (float) rgba.w) << 24)
                | (level(255 * (float) rgba.x) << 16)
                | (level(255 * (float) rgba.y) << 8)
                | level(255 * (float) rgba.z);
    }

    private static int level(float number) {
        return Math.max(0, Math.min(255, (int) number));
    }
}
