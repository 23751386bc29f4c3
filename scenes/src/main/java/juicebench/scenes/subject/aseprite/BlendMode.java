package juicebench.scenes.subject.aseprite;

import java.util.function.IntBinaryOperator;

/** Aseprite's blend modes, in the order of their numbers and with its rounding. Colours are 0xAARRGGBB. */
enum BlendMode {
    NORMAL((under, over) -> over),
    MULTIPLY(each(BlendMode::times)),
    SCREEN(each(BlendMode::screen)),
    OVERLAY(each((under, over) -> hardLight(over, under))),
    DARKEN(each(Math::min)),
    LIGHTEN(each(Math::max)),
    DODGE(each((under, over) -> divided(under, 255 - over))),
    BURN(each((under, over) -> 255 - divided(255 - under, over))),
    HARD_LIGHT(each(BlendMode::hardLight)),
    SOFT_LIGHT(each(BlendMode::softLight)),
    DIFFERENCE(each((under, over) -> Math.abs(under - over))),
    EXCLUSION(each((under, over) -> under + over - 2 * times(under, over))),
    HUE((under, over) -> Shade.of(over).withSaturationOf(Shade.of(under)).withLightnessOf(Shade.of(under))),
    SATURATION((under, over) -> Shade.of(under).withSaturationOf(Shade.of(over)).withLightnessOf(Shade.of(under))),
    COLOUR((under, over) -> Shade.of(over).withLightnessOf(Shade.of(under))),
    LUMINOSITY((under, over) -> Shade.of(under).withLightnessOf(Shade.of(over))),
    ADDITION(each((under, over) -> Math.min(255, under + over))),
    SUBTRACT(each((under, over) -> Math.max(0, under - over))),
    DIVIDE(each(BlendMode::divided));

    @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
    private final IntBinaryOperator mix;

    BlendMode(IntBinaryOperator mix) {
        this.mix = mix;
    }

    /** The mode counts as far as both pixels cover, and plain painting makes up the rest. */
    int apply(int under, int over, int opacity) {
        int cover = times(over >>> 24, opacity);
        int painted = paint(under, over, cover);
        if (this == NORMAL || under >>> 24 == 0) {
            return painted;
        }
        int mixed = paint(under, mix.applyAsInt(under, over), cover);
        return towards(towards(painted, mixed, under >>> 24), mixed, times(under >>> 24, cover));
    }

    /** Of two numbers for which 255 is one. */
    static int times(int one, int other) {
        int product = one * other + 128;
        return ((product >> 8) + product) >> 8;
    }

    private static int paint(int under, int over, int cover) {
        int alpha = cover + (under >>> 24) - times(under >>> 24, cover);
        int colour = alpha << 24;
        for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
            int from = (under >> shift) & 0xff;
            colour |= (from + (((over >> shift) & 0xff) - from) * cover / alpha) << shift;
        }
        return colour;
    }

    private static int towards(int from, int to, int share) {
        int colour = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = (from >> shift) & 0xff;
            colour |= (start + times(((to >> shift) & 0xff) - start, share)) << shift;
        }
        return colour;
    }

    private static IntBinaryOperator each(IntBinaryOperator channel) {
        return (under, over) -> {
            int colour = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                colour |= channel.applyAsInt((under >> shift) & 0xff, (over >> shift) & 0xff) << shift;
            }
            return colour;
        };
    }

    private static int screen(int under, int over) {
        return under + over - times(under, over);
    }

    private static int hardLight(int under, int over) {
        return over < 128 ? times(under, 2 * over) : screen(under, 2 * over - 255);
    }

    private static int divided(int part, int whole) {
        return part == 0 ? 0 : part >= whole ? 255 : (255 * part + whole / 2) / whole;
    }

    /** By the W3C's rule for compositing. */
    private static int softLight(int under, int over) {
        double base = under / 255.0;
        double strength = 2 * over / 255.0 - 1;
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        return (int) Math.round(255 * (base + strength * (strength <= 0 ? base * (1 - base) : lifted - base)));
    }
}
