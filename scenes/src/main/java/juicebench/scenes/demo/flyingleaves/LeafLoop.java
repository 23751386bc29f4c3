package juicebench.scenes.demo.flyingleaves;

import juicebench.scenes.ability.Cycle;
import juicebench.scenes.demo.tree.SwayParams;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Values;

/** Fits the lifetime, the sway and the gusts into one period. */
final class LeafLoop {
    private LeafLoop() {}

    static Cycle fit(Values values, Take take, int grain) {
        double lifetime = values.get(LeafParams.LIFETIME);
        double sway = SwayParams.period(values).orElse(lifetime);
        double longer = Math.max(lifetime, sway);
        // Between a whole number of each, so that they share the change.
        double seconds = Math.sqrt(Math.rint(longer / lifetime) * lifetime * Math.rint(longer / sway) * sway);
        int ticks = Cycle.ticksNear(seconds, grain);
        int lives = Cycle.timesIn(ticks, lifetime);
        Values fitted = SwayParams.fittedTo(ticks, values)
                .with(LeafParams.LIFETIME, share(ticks, lives))
                .with(LeafParams.REPEAT_AFTER, lives);
        if (values.get(LeafParams.GUST) > 0) {
            fitted = fitted.with(
                    LeafParams.GUST_PERIOD, share(ticks, Cycle.timesIn(ticks, values.get(LeafParams.GUST_PERIOD))));
        }
        // After one lifetime, every leaf is in the air.
        return new Cycle(fitted, take, -Math.floorDiv(-ticks, lives), ticks);
    }

    private static double share(int ticks, int parts) {
        return (double) ticks / Simulation.TICKS_PER_SECOND / parts;
    }
}
