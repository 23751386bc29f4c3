package juicebench.scenes.demo.flyingleaves;

import juicebench.scenes.ability.Cycle;
import juicebench.scenes.demo.tree.SwayParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;

/** Fits the lifetime, the sway and the gusts into one period. */
final class LeafLoop {
    private LeafLoop() {}

    static Cycle fit(Document document, int grain) {
        double lifetime = document.get(LeafParams.LIFETIME);
        double sway = SwayParams.period(document).orElse(lifetime);
        double longer = Math.max(lifetime, sway);
        // Between a whole number of each, so that they share the change.
        double seconds = Math.sqrt(Math.rint(longer / lifetime) * lifetime * Math.rint(longer / sway) * sway);
        int ticks = Cycle.ticksNear(seconds, grain);
        int lives = Cycle.timesIn(ticks, lifetime);
        Document fitted = SwayParams.fittedTo(ticks, document)
                .with(LeafParams.LIFETIME, share(ticks, lives))
                .with(LeafParams.REPEAT_AFTER, lives);
        if (document.get(LeafParams.GUST) > 0) {
            fitted = fitted.with(
                    LeafParams.GUST_PERIOD, share(ticks, Cycle.timesIn(ticks, document.get(LeafParams.GUST_PERIOD))));
        }
        // After one lifetime, every leaf is in the air.
        return new Cycle(fitted, -Math.floorDiv(-ticks, lives), ticks);
    }

    private static double share(int ticks, int parts) {
        return (double) ticks / Simulation.TICKS_PER_SECOND / parts;
    }
}
