package juicebench.scenes.subject.aseprite;

import java.util.function.DoubleUnaryOperator;

/** A colour for the blend modes that trade hue, saturation and lightness, by the W3C's rules. Channels run from 0 to 1. */
record Shade(double red, double green, double blue) {
    static Shade of(int colour) {
        return new Shade(((colour >> 16) & 0xff) / 255.0, ((colour >> 8) & 0xff) / 255.0, (colour & 0xff) / 255.0);
    }

    Shade withSaturationOf(Shade other) {
        double span = most() - least();
        double wanted = other.most() - other.least();
        Shade scaled = map(channel -> span == 0 ? 0 : (channel - least()) * wanted / span);
        // The last of the largest channels gets it with no rounding.
        Shade spread = span == 0
                ? scaled
                : blue == most()
                        ? new Shade(scaled.red, scaled.green, wanted)
                        : green == most()
                                ? new Shade(scaled.red, wanted, scaled.blue)
                                : new Shade(wanted, scaled.green, scaled.blue);
        // Where green ties with another channel for the least, the Aseprite that made most files leaves one of the two
        // as it was.
        if (green == least() && red == green) {
            return new Shade(red, red == blue ? 0 : spread.green, spread.blue);
        }
        return green == least() && green == blue ? new Shade(spread.red, green, spread.blue) : spread;
    }

    /** As 0xRRGGBB. */
    int withLightnessOf(Shade other) {
        double shift = other.lightness() - lightness();
        Shade moved = map(channel -> channel + shift);
        double light = moved.lightness();
        Shade raised = moved.least() < 0
                ? moved.map(channel -> light + (channel - light) * light / (light - moved.least()))
                : moved;
        Shade within = moved.most() > 1
                ? raised.map(channel -> light + (channel - light) * (1 - light) / (moved.most() - light))
                : raised;
        return ((int) (255 * within.red) << 16) | ((int) (255 * within.green) << 8) | (int) (255 * within.blue);
    }

    private Shade map(DoubleUnaryOperator change) {
        return new Shade(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
    }

    private double lightness() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    private double least() {
        return Math.min(red, Math.min(green, blue));
    }

    private double most() {
        return Math.max(red, Math.max(green, blue));
    }
}
