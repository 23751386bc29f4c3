package juicebench.scenes.param;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Colours as 0xAARRGGBB, as text and as channels. */
public final class Colours {
    /** As four channels. */
    public static final List<Double> WHITE = List.of(1.0, 1.0, 1.0, 1.0);

    private Colours() {}

    public static String format(int colour) {
        String rgba = HexFormat.of().toHexDigits(Integer.rotateLeft(colour, 8));
        return "#" + (rgba.endsWith("ff") ? rgba.substring(0, 6) : rgba);
    }

    /** Red, green, blue and perhaps alpha as 0xAARRGGBB. */
    public static int argb(List<Double> channels) {
        int rgba = 0;
        for (int i = 0; i < 4; i++) {
            rgba = (rgba << 8) | (int) Math.round(255 * Range.UNIT.clamp(i < channels.size() ? channels.get(i) : 1));
        }
        return Integer.rotateRight(rgba, 8);
    }

    public static List<Double> channels(int argb, int count) {
        return Stream.of(16, 8, 0, 24)
                .limit(count)
                .map(shift -> ((argb >> shift) & 0xff) / 255.0)
                .toList();
    }

    /** Channel by channel. */
    public static List<Double> times(List<Double> one, List<Double> other) {
        return other.equals(WHITE)
                ? one
                : IntStream.range(0, 4).mapToObj(i -> one.get(i) * other.get(i)).toList();
    }
}
