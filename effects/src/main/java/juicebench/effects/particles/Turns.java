package juicebench.effects.particles;

import java.util.stream.IntStream;
import juicebench.effects.player.Vector3;

/** Sines of whole turns, to within 1e-7. They are the same on every machine, and far quicker than StrictMath's. */
final class Turns {
    private static final int STEPS = 8192;
    private static final double[] SINES = IntStream.rangeClosed(0, STEPS)
            .mapToDouble(step -> StrictMath.sin(2 * Math.PI * step / STEPS))
            .toArray();

    private Turns() {}

    static double sin(double turns) {
        double place = turns * STEPS;
        long whole = place < 0 ? (long) place - 1 : (long) place;
        int before = (int) (whole & (STEPS - 1));
        return SINES[before] + (SINES[before + 1] - SINES[before]) * (place - whole);
    }

    static double cos(double turns) {
        return sin(turns + 0.25);
    }

    /** Of a direction, clockwise from the right. */
    static double of(Vector3 direction) {
        return StrictMath.atan2(direction.y(), direction.x()) / (2 * Math.PI);
    }
}
