package juicebench.shaders.picture;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import juicebench.shaders.NativeLibraries;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.system.MemoryUtil;

/** Resizes through stb, which works on a copy. So it gets a large picture a strip at a time, and each way in turn. */
final class Resampler {
    private static final int STRIP = 32;
    // An export and a flash check ask for the size that the window already has.
    private static final Map<Bitmap, WeakReference<@Nullable Bitmap>> LAST_OF_LARGE =
            Collections.synchronizedMap(new WeakHashMap<>());

    private Resampler() {}

    static Bitmap resized(Bitmap picture, int width, int height) {
        if (!picture.isLarge() || width >= picture.width()) {
            return atOnce(picture, width, height);
        }
        Bitmap last =
                LAST_OF_LARGE.getOrDefault(picture, new WeakReference<>(null)).get();
        if (last != null && last.width() == width && last.height() == height) {
            return last;
        }
        boolean largeHalfway = width * picture.height() > Bitmap.LARGE;
        if (largeHalfway) {
            picture.pack();
        }
        Bitmap resized = toHeight(toWidth(picture, width), height);
        LAST_OF_LARGE.put(picture, new WeakReference<>(resized));
        if (largeHalfway) {
            // Java gives memory back only after a full collection.
            System.gc();
        }
        return resized;
    }

    private static Bitmap toWidth(Bitmap picture, int width) {
        int[] pixels = new int[width * picture.height()];
        for (int top = 0; top < picture.height(); top += STRIP) {
            int rows = Math.min(STRIP, picture.height() - top);
            atOnce(picture.part(0, top, picture.width(), rows), width, rows)
                    .pixels()
                    .get(pixels, top * width, rows * width);
        }
        return new Bitmap(width, picture.height(), pixels);
    }

    private static Bitmap toHeight(Bitmap picture, int height) {
        int[] pixels = new int[picture.width() * height];
        for (int left = 0; left < picture.width(); left += STRIP) {
            int columns = Math.min(STRIP, picture.width() - left);
            Bitmap strip = atOnce(picture.part(left, 0, columns, picture.height()), columns, height);
            for (int y = 0; y < height; y++) {
                strip.readRow(y, pixels, y * picture.width() + left);
            }
        }
        return new Bitmap(picture.width(), height, pixels);
    }

    private static Bitmap atOnce(Bitmap picture, int width, int height) {
        NativeLibraries.loadFor(STBImageResize.class);
        int[] resized = new int[width * height];
        ByteBuffer from = MemoryUtil.memAlloc(4 * picture.width() * picture.height());
        ByteBuffer to = MemoryUtil.memAlloc(4 * resized.length);
        try {
            from.asIntBuffer().put(picture.pixels());
            STBImageResize.stbir_resize_uint8_linear(
                    from, picture.width(), picture.height(), 0, to, width, height, 0, STBImageResize.STBIR_BGRA);
            to.asIntBuffer().get(resized);
            return new Bitmap(width, height, resized);
        } finally {
            MemoryUtil.memFree(from);
            MemoryUtil.memFree(to);
        }
    }
}
