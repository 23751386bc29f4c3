package juicebench.effects.curve;

import java.util.Comparator;
import java.util.List;

/** Godot's Gradient: colours at positions, blended in a straight line. Colours are 0xAARRGGBB. */
public record ColourRamp(List<Stop> stops) {
    public record Stop(double position, int colour) {}

    /** Takes the stops in any order. */
    public ColourRamp {
        if (stops.isEmpty()) {
            throw new IllegalArgumentException("A colour ramp needs at least one stop");
        }
        stops = stops.stream()
                .sorted(Comparator.comparingDouble(Stop::position))
                .toList();
    }

    public static ColourRamp solid(int colour) {
        return new ColourRamp(List.of(new Stop(0, colour)));
    }

    public int at(double position) {
        Stop from = stops.get(0);
        if (position <= from.position()) {
            return from.colour();
        }
        for (int i = 1; i < stops.size(); i++) {
            Stop to = stops.get(i);
            if (position < to.position()) {
                return blend(
                        from.colour(), to.colour(), (position - from.position()) / (to.position() - from.position()));
            }
            from = to;
        }
        return from.colour();
    }

    private static int blend(int from, int to, double share) {
        int blended = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = (from >>> shift) & 0xff;
            int end = (to >>> shift) & 0xff;
            blended |= (int) Math.round(start + (end - start) * share) << shift;
        }
        return blended;
    }
}
