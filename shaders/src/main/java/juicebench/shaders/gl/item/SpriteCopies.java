package juicebench.shaders.gl.item;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * Many turned, scaled and tinted copies of one picture. Software OpenGL takes longer to set up a small quad than to fill
 * it, so a crowd of small ones is filled by a {@link CpuRasteriser} and drawn as one sprite. Both ways give the same picture.
 */
public final class SpriteCopies implements AutoCloseable {
    private static final int CROWD = 1000;
    // Larger ones are left to OpenGL, which may have a graphics card behind it.
    private static final double LARGEST_RASTERISED = 16;
    private static final int FLOATS = 4;

    private float[] places = {};
    private int[] tints = {};
    private int count;
    private @Nullable CpuRasteriser rasteriser;

    /** {@code placing} must {@link #place} the member with the index that it is given. It may run on several threads at once. */
    public void gather(int members, ObjIntConsumer<SpriteCopies> placing) {
        count = members;
        if (count > tints.length) {
            tints = new int[2 * count];
            places = new float[FLOATS * tints.length];
        }
        IntStream indices = IntStream.range(0, count);
        (count < CROWD ? indices : indices.parallel()).forEach(index -> placing.accept(this, index));
    }

    /** By the picture's middle. A higher index covers a lower one. */
    public void place(int index, double x, double y, double degreesClockwise, double scale, int tint) {
        int at = FLOATS * index;
        places[at] = (float) x;
        places[at + 1] = (float) y;
        // Not by %, which is slow on doubles.
        places[at + 2] = (float) (degreesClockwise - 360.0 * (long) (degreesClockwise / 360));
        places[at + 3] = (float) scale;
        tints[index] = tint;
    }

    /** One of the target's pixels covers {@code pixelSize} of the caller's. */
    boolean suitProcessor(Bitmap picture, double pixelSize) {
        double largestScale = LARGEST_RASTERISED * pixelSize / Math.max(picture.width(), picture.height());
        return count >= CROWD
                && IntStream.range(0, count).allMatch(index -> places[FLOATS * index + 3] <= largestScale);
    }

    void drawEach(CanvasItem single) {
        single.centred();
        for (int i = 0, at = 0; i < count; i++, at += FLOATS) {
            single.at(places[at], places[at + 1])
                    .turn(places[at + 2])
                    .scale(places[at + 3])
                    .tint(tints[i])
                    .draw();
        }
    }

    CpuRasteriser rasteriserFor(Target target) {
        if (rasteriser == null || !rasteriser.fits(target)) {
            close();
            rasteriser = new CpuRasteriser(target.width(), target.height());
        }
        return rasteriser;
    }

    Texture rasterised(Bitmap picture, Target target, double pixelSize) {
        float zoom = (float) (1 / pixelSize);
        int[] texels = new int[picture.width() * picture.height()];
        Arrays.setAll(texels, i -> Bitmap.premultiplied(picture.pixel(i % picture.width(), i / picture.width())));
        CpuRasteriser filler = rasteriserFor(target);
        return filler.paint(count, (first, end, pixels, width, firstRow, endRow) -> {
            CpuRasteriser.Band band = filler.new Band(picture, texels, firstRow, endRow);
            for (int i = first, at = FLOATS * first; i < end; i++, at += FLOATS) {
                band.fill(zoom * places[at], zoom * places[at + 1], places[at + 2], zoom * places[at + 3], tints[i]);
            }
        });
    }

    @Override
    public void close() {
        if (rasteriser != null) {
            rasteriser.close();
        }
    }
}
