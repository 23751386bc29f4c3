package juicebench.art.paint;

import java.util.regex.Pattern;

/** The colours of one material, darkest first. Light picks a step; steps are never blended. */
public final class Ramp {
    private static final Pattern SPACE = Pattern.compile(" ");

    private final int[] colours;

    public Ramp(String hexColours) {
        colours = SPACE.splitAsStream(hexColours).mapToInt(Ramp::colour).toArray();
    }

    public static int colour(String hex) {
        return 0xff000000 | Integer.parseInt(hex, 16);
    }

    /** The colour for a light from 0 to 1. Values beyond that take the nearest end. */
    public int at(double light) {
        return step((int) Math.floor(light * colours.length));
    }

    public int step(int index) {
        return colours[Math.max(0, Math.min(colours.length - 1, index))];
    }

    /** Moves a colour along this ramp. Other materials stay as they are, so a shadow needs no mask. */
    public int shift(int colour, int steps) {
        for (int index = 0; index < colours.length; index++) {
            if (colours[index] == colour) {
                return step(index + steps);
            }
        }
        return colour;
    }
}
