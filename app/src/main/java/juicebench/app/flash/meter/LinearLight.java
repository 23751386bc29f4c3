package juicebench.app.flash.meter;

/** The light that an sRGB colour gives off, from 0 to 1. */
final class LinearLight {
    private static final int STEPS = 8192;
    private static final float[] OF_CODE = new float[256];
    private static final byte[] TO_CODE = new byte[STEPS + 1];

    static {
        for (int code = 0; code < OF_CODE.length; code++) {
            double level = code / 255.0;
            OF_CODE[code] = (float) (level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4));
        }
        for (int step = 0, code = 0; step <= STEPS; step++) {
            while (code < 255 && 2f * step / STEPS > OF_CODE[code] + OF_CODE[code + 1]) {
                code++;
            }
            TO_CODE[step] = (byte) code;
        }
    }

    private LinearLight() {}

    static float red(int colour) {
        return OF_CODE[colour >> 16 & 0xff];
    }

    static float green(int colour) {
        return OF_CODE[colour >> 8 & 0xff];
    }

    static float blue(int colour) {
        return OF_CODE[colour & 0xff];
    }

    static float luminance(int colour) {
        return 0.2126f * red(colour) + 0.7152f * green(colour) + 0.0722f * blue(colour);
    }

    static int plus(int colour, float red, float green, float blue) {
        return 0xff000000
                | code(red(colour) + red) << 16
                | code(green(colour) + green) << 8
                | code(blue(colour) + blue);
    }

    private static int code(float light) {
        return TO_CODE[Math.max(0, Math.min(STEPS, (int) (light * STEPS + 0.5f)))] & 0xff;
    }
}
