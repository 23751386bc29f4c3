package juicebench.app.flash.meter;

import static juicebench.app.flash.meter.LinearLight.blue;
import static juicebench.app.flash.meter.LinearLight.green;
import static juicebench.app.flash.meter.LinearLight.red;

/** What WCAG 2.2 counts as a transition. Two opposing ones are a flash. */
public enum FlashKind {
    /** A tenth of the full luminance, where the darker state is under 0.8. */
    GENERAL {
        @Override
        float level(int colour) {
            return LinearLight.luminance(colour);
        }

        @Override
        boolean isTransition(int low, float lowLevel, int high, float highLevel) {
            return highLevel - lowLevel >= 0.1f && lowLevel < 0.8f;
        }
    },

    /** To or from a colour that is 80% red, over more than 0.2 in the CIE 1976 chromaticity diagram. */
    RED {
        // So near black, a rounding step would decide the hue. Such a colour counts as grey.
        private static final float LEAST_LIGHT = 0.01f;
        private static final int GREY = 0xff808080;

        @Override
        float level(int colour) {
            float red = red(colour);
            float light = red + green(colour) + blue(colour);
            return light < LEAST_LIGHT ? 1f / 3 : red / light;
        }

        @Override
        boolean isTransition(int low, float lowLevel, int high, float highLevel) {
            if (highLevel < 0.8f) {
                return false;
            }
            int other = red(low) + green(low) + blue(low) < LEAST_LIGHT ? GREY : low;
            double across = 4 * (x(high) / weight(high) - x(other) / weight(other));
            double up = 9 * (LinearLight.luminance(high) / weight(high) - LinearLight.luminance(other) / weight(other));
            return across * across + up * up > 0.2 * 0.2;
        }

        private double x(int colour) {
            return 0.4124 * red(colour) + 0.3576 * green(colour) + 0.1805 * blue(colour);
        }

        private double weight(int colour) {
            double z = 0.0193 * red(colour) + 0.1192 * green(colour) + 0.9505 * blue(colour);
            return x(colour) + 15 * LinearLight.luminance(colour) + 3 * z;
        }
    };

    /** What has peaks and valleys over time. */
    abstract float level(int colour);

    abstract boolean isTransition(int low, float lowLevel, int high, float highLevel);
}
