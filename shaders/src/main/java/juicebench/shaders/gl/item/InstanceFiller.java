package juicebench.shaders.gl.item;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Optional;
import juicebench.shaders.gl.Blend;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** Fills a crowd of small {@link Instances} on the processor, as a material with no code of its own draws them. */
final class InstanceFiller {
    private static final int CROWD = 5000;
    // Larger ones are left to OpenGL, which may have a graphics card behind it.
    private static final int LARGEST_SIDE = 24;
    private static final int LARGEST_PICTURE = 256;
    // One that is thinner, in pixels, would overflow a step through its picture, and all but never covers a pixel.
    private static final float THINNEST = 0.005f;
    private static final int LANES = 0x00ff00ff;
    private static final long WIDE_LANES = 0x00ff00ff00ff00ffL;
    private static final long HALVES = 0x0080008000800080L;
    private static final int ONE = 1 << 16;

    private final float[] numbers;
    private final int count;
    private final boolean linear;
    private final boolean adds;
    private final float[] tint = new float[4];
    // To the target's pixels.
    private final float xx;
    private final float xy;
    private final float yx;
    private final float yy;
    private final float right;
    private final float down;
    private final float halfWidth;
    private final float halfHeight;
    private final int columns;
    private final int rows;
    // Alpha, green, red and blue in 16 bits each. A border repeats the edge, so that a read needs no clamping.
    private final long[] texels;

    private InstanceFiller(CanvasItem item, Instances instances, Bitmap picture, Transform onTarget, boolean adds) {
        this.adds = adds;
        numbers = instances.numbers();
        count = instances.count();
        linear = item.sampling.linear();
        for (int channel = 0; channel < tint.length; channel++) {
            tint[channel] = (float) (requireNonNull(item.modulate).get(channel) * item.light.get(channel));
        }
        xx = (float) onTarget.xx();
        xy = (float) onTarget.xy();
        yx = (float) onTarget.yx();
        yy = (float) onTarget.yy();
        right = (float) onTarget.right();
        down = (float) onTarget.down();
        halfWidth = (float) requireNonNull(item.quad).width() / 2;
        halfHeight = (float) item.quad.height() / 2;
        columns = picture.width();
        rows = picture.height();
        texels = new long[(columns + 2) * (rows + 2)];
        Arrays.setAll(texels, i -> {
            int pixel = picture.pixel(
                    Math.max(0, Math.min(columns - 1, i % (columns + 2) - 1)),
                    Math.max(0, Math.min(rows - 1, i / (columns + 2) - 1)));
            return ((long) ((pixel >>> 8) & LANES) << 32) | (pixel & LANES);
        });
    }

    /** Empty unless it is a crowd that this draws as OpenGL would, and sooner. Its quad is centred on each instance. */
    static Optional<InstanceFiller> of(CanvasItem item, GodotShader shader, Transform onTarget) {
        Instances instances = item.instances;
        Bitmap picture = item.picture;
        Blend blend = Blend.of(shader);
        boolean suits = instances != null
                && picture != null
                && instances.count() >= CROWD
                && shader.definitions().isEmpty()
                && !shader.renderModes().contains("light_only")
                && (blend.equals(Blend.MIX) || blend.equals(Blend.ADD))
                && !item.sampling.mipmaps()
                && item.sampling.edge() == Sampling.Edge.CLAMP
                && Math.max(picture.width(), picture.height()) <= LARGEST_PICTURE
                && picture.exactChannels().isEmpty()
                && item.region.equals(new Box(0, 0, picture.width(), picture.height()));
        return suits
                ? Optional.of(new InstanceFiller(
                                item,
                                requireNonNull(instances),
                                requireNonNull(picture),
                                onTarget,
                                blend.equals(Blend.ADD)))
                        .filter(InstanceFiller::allAreSmall)
                : Optional.empty();
    }

    private boolean allAreSmall() {
        float zoom = Math.max(Math.abs(xx) + Math.abs(xy), Math.abs(yx) + Math.abs(yy));
        float longest = LARGEST_SIDE / (2 * zoom * Math.max(halfWidth, halfHeight));
        for (int at = 0; at < count * Instances.STRIDE; at += Instances.STRIDE) {
            float across = numbers[at] * numbers[at] + numbers[at + 1] * numbers[at + 1];
            float along = numbers[at + 2] * numbers[at + 2] + numbers[at + 3] * numbers[at + 3];
            if (across > longest * longest || along > longest * longest) {
                return false;
            }
        }
        return true;
    }

    int count() {
        return count;
    }

    /** Some rows of premultiplied pixels. Added light has no alpha. */
    void fill(int first, int end, int[] pixels, int width, int firstRow, int endRow) {
        for (int at = first * Instances.STRIDE; at < end * Instances.STRIDE; at += Instances.STRIDE) {
            float y = yx * numbers[at + Instances.POSITION] + yy * numbers[at + Instances.POSITION + 1] + down;
            if (y > firstRow - LARGEST_SIDE && y < endRow + LARGEST_SIDE) {
                fillOne(at, y, pixels, width, firstRow, endRow);
            }
        }
    }

    private void fillOne(int at, float y, int[] pixels, int width, int firstRow, int endRow) {
        float x = xx * numbers[at + Instances.POSITION] + xy * numbers[at + Instances.POSITION + 1] + right;
        // From its middle to the middles of its right side and its bottom.
        float sideX = (xx * numbers[at] + xy * numbers[at + 1]) * halfWidth;
        float sideY = (yx * numbers[at] + yy * numbers[at + 1]) * halfWidth;
        float footX = (xx * numbers[at + 2] + xy * numbers[at + 3]) * halfHeight;
        float footY = (yx * numbers[at + 2] + yy * numbers[at + 3]) * halfHeight;
        float reachX = Math.abs(sideX) + Math.abs(footX);
        float reachY = Math.abs(sideY) + Math.abs(footY);
        int top = Math.max(firstRow, (int) (y - reachY + 0.499f));
        int bottom = Math.min(endRow, (int) (y + reachY + 0.5f));
        int left = Math.max(0, (int) (x - reachX + 0.499f));
        int end = Math.min(width, (int) (x + reachX + 0.5f));
        if (top >= bottom || Math.abs(sideX * footY - sideY * footX) < THINNEST * (reachX + reachY)) {
            return;
        }
        // Texels in 16.16 fixed point.
        float perArea = 0.5f * ONE / (sideX * footY - sideY * footX);
        int uPerColumn = (int) (footY * perArea * columns);
        int uPerRow = (int) (-footX * perArea * columns);
        int vPerColumn = (int) (-sideY * perArea * rows);
        int vPerRow = (int) (sideX * perArea * rows);
        int u = (int) (columns * ONE / 2f + (left + 0.5f - x) * uPerColumn + (top + 0.5f - y) * uPerRow);
        int v = (int) (rows * ONE / 2f + (left + 0.5f - x) * vPerColumn + (top + 0.5f - y) * vPerRow);
        long colour = 0;
        for (int channel = 0; channel < tint.length; channel++) {
            float factor = numbers[at + Instances.COLOUR + channel] * tint[channel];
            colour = (colour << 16) | (factor > 0 ? Math.min(0xffff, (int) (factor * 256 + 0.5f)) : 0);
        }
        for (int row = top; row < bottom; row++, u += uPerRow, v += vPerRow) {
            fillRow(pixels, row * width + left, row * width + end, u, v, uPerColumn, vPerColumn, colour);
        }
    }

    /** It works on two channels at a time, and calls nothing, since the quick compiler would not inline it. {@code colour} has four factors in 8.8 fixed point. */
    private void fillRow(int[] pixels, int from, int until, int firstU, int firstV, int stepU, int stepV, long colour) {
        int stride = columns + 2;
        for (int at = from, u = firstU, v = firstV; at < until; at++, u += stepU, v += stepV) {
            if ((u | v) < 0 || u >= columns * ONE || v >= rows * ONE) {
                continue;
            }
            long texel;
            if (linear) {
                int place = ((v + ONE / 2) >> 16) * stride + ((u + ONE / 2) >> 16);
                int across = ((u + ONE / 2) >> 8) & 0xff;
                int along = ((v + ONE / 2) >> 8) & 0xff;
                long above =
                        ((texels[place] * (256 - across) + texels[place + 1] * across + HALVES) >>> 8) & WIDE_LANES;
                long below =
                        ((texels[place + stride] * (256 - across) + texels[place + stride + 1] * across + HALVES) >>> 8)
                                & WIDE_LANES;
                texel = ((above * (256 - along) + below * along + HALVES) >>> 8) & WIDE_LANES;
            } else {
                texel = texels[((v >> 16) + 1) * stride + (u >> 16) + 1];
            }
            // Red and blue, and then alpha and green.
            int even = (int) texel;
            int odd = (int) (texel >>> 32);
            int cover = Math.min(255, ((odd >> 16) * (int) (colour & 0xffff) + 128) >> 8);
            cover += cover >> 7;
            int red = Math.min(255, ((even >> 16) * (int) (colour >>> 48) + 128) >> 8);
            int green = Math.min(255, ((odd & 0xff) * (int) ((colour >> 32) & 0xffff) + 128) >> 8);
            int blue = Math.min(255, ((even & 0xff) * (int) ((colour >> 16) & 0xffff) + 128) >> 8);
            int old = pixels[at];
            if (adds) {
                pixels[at] = (Math.min(255, (old >> 16) + ((red * cover + 128) >> 8)) << 16)
                        | (Math.min(255, ((old >> 8) & 0xff) + ((green * cover + 128) >> 8)) << 8)
                        | Math.min(255, (old & 0xff) + ((blue * cover + 128) >> 8));
            } else {
                even = ((red << 16) | blue) * cover + (old & LANES) * (256 - cover) + (int) HALVES;
                odd = (0xff0000 | green) * cover + ((old >>> 8) & LANES) * (256 - cover) + (int) HALVES;
                pixels[at] = ((even >>> 8) & LANES) | (odd & ~LANES);
            }
        }
    }
}
