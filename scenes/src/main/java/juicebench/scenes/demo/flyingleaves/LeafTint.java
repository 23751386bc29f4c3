package juicebench.scenes.demo.flyingleaves;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.param.Colours;
import juicebench.shaders.picture.Bitmap;

/** A light colour of the crown, or white for a leaf that has colours of its own. */
record LeafTint(Bitmap crown, Bitmap leaf) implements Assets.Recipe<Integer> {
    private static final int MOST_SAMPLES_A_SIDE = 128;
    private static final double LIGHTNESS = 0.75;
    // Between the channels of a pixel that still counts as grey.
    private static final double LEAST_COLOURFUL = 0.15;

    @Override
    public Integer make() {
        List<Integer> ofLeaf = opaquePixels(leaf);
        List<Integer> ofCrown = opaquePixels(crown);
        if (ofCrown.isEmpty()
                || 2 * ofLeaf.stream().filter(LeafTint::isColourful).count() > ofLeaf.size()) {
            return 0xffffffff;
        }
        return 0xff000000 | ofCrown.get((int) (LIGHTNESS * ofCrown.size()));
    }

    /** From dark to light. */
    private static List<Integer> opaquePixels(Bitmap picture) {
        int across = Math.min(picture.width(), MOST_SAMPLES_A_SIDE);
        int down = Math.min(picture.height(), MOST_SAMPLES_A_SIDE);
        return IntStream.range(0, across * down)
                .mapToObj(
                        i -> picture.pixel(i % across * picture.width() / across, i / across * picture.height() / down))
                .filter(pixel -> pixel >>> 24 >= 128)
                .sorted(Comparator.comparingInt(
                        pixel -> ((pixel >> 16) & 0xff) + ((pixel >> 8) & 0xff) + (pixel & 0xff)))
                .toList();
    }

    private static boolean isColourful(int pixel) {
        List<Double> channels = Colours.channels(pixel, 3);
        return Collections.max(channels) - Collections.min(channels) > LEAST_COLOURFUL;
    }
}
