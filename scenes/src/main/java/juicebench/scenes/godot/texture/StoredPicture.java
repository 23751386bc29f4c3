package juicebench.scenes.godot.texture;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.jspecify.annotations.Nullable;

/** Pixels that a file holds within it, as an ImageTexture does. It has no settings. */
public final class StoredPicture implements Generated {
    public static final String TYPE = "ImageTexture";
    public static final StoredPicture NONE = new StoredPicture(1, 1, "RGBA8", new byte[4]);

    private static final List<String> FORMATS = List.of("Lum8", "LumAlpha8", "RGB8", "RGBA8");

    private final int width;
    private final int height;
    private final String format;
    private final byte[] bytes;

    private StoredPicture(int width, int height, String format, byte[] bytes) {
        this.width = width;
        this.height = height;
        this.format = format;
        this.bytes = bytes;
    }

    /** From the data of an Image. Since Godot 4.3 its bytes are in Base64. */
    static Generated of(Map<String, Variant> data) throws BadValueException {
        Map<String, Object> plain = new HashMap<>();
        data.forEach((key, value) -> plain.put(
                key,
                value instanceof Variant.Call packed
                        ? Base64.getEncoder().encodeToString(bytesOf(packed))
                        : Variant.textOf(value)));
        return NONE.reading(plain);
    }

    /** Of a PackedByteArray. Base64 that is broken gives none. */
    public static byte[] bytesOf(Variant value) {
        if (value instanceof Variant.Call packed
                && packed.arguments().size() == 1
                && packed.arguments().get(0) instanceof Variant.Text text) {
            try {
                return Base64.getDecoder().decode(text.value());
            } catch (IllegalArgumentException broken) {
                return new byte[0];
            }
        }
        List<Double> numbers = Variant.numbersOf(value);
        byte[] listed = new byte[numbers.size()];
        IntStream.range(0, listed.length)
                .forEach(i -> listed[i] = (byte) numbers.get(i).intValue());
        return listed;
    }

    @Override
    public Generated reading(Map<?, ?> plain) throws BadValueException {
        CountParam side = Param.in("", "side").count(1, 1, PictureFiles.LARGEST_SIDE);
        String stored = String.valueOf(plain.get("format"));
        try {
            StoredPicture picture = new StoredPicture(
                    side.read(plain.get("width"), Path.of("")),
                    side.read(plain.get("height"), Path.of("")),
                    stored,
                    Base64.getDecoder().decode(String.valueOf(plain.get("data"))));
            if (FORMATS.contains(stored) && picture.bytes.length >= picture.width * picture.height * picture.depth()) {
                return picture;
            }
        } catch (IllegalArgumentException notBase64) {
            // The message below covers it.
        }
        throw new BadValueException("its " + TYPE + " has no whole picture in one of " + String.join(", ", FORMATS));
    }

    @Override
    public Bitmap make(int shrink) {
        int depth = depth();
        int step = depth > 2 ? 1 : 0;
        return Bitmap.of(width, height, (x, y) -> {
            int at = (y * width + x) * depth;
            return ((depth % 2 == 0 ? bytes[at + depth - 1] : 0xff) << 24)
                    | ((bytes[at] & 0xff) << 16)
                    | ((bytes[at + step] & 0xff) << 8)
                    | (bytes[at + 2 * step] & 0xff);
        });
    }

    @Override
    public Object write() {
        return new TreeMap<>(Map.of(
                "type",
                TYPE,
                "width",
                width,
                "height",
                height,
                "format",
                format,
                "data",
                Base64.getEncoder().encodeToString(bytes)));
    }

    @Override
    public String name() {
        return TYPE;
    }

    @Override
    public Values values() {
        return Values.NONE;
    }

    @Override
    public List<Param<?>> parts() {
        return List.of();
    }

    @Override
    public <T> Generated with(Param<T> part, T value) {
        return this;
    }

    @Override
    public Sampling sampling() {
        return Sampling.LINEAR;
    }

    private int depth() {
        return FORMATS.indexOf(format) + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredPicture picture
                && width == picture.width
                && format.equals(picture.format)
                && Arrays.equals(bytes, picture.bytes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, format);
    }
}
