package juicebench.scenes.stack.effect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import juicebench.effects.time.HitStop;
import juicebench.effects.time.SlowMotion;
import juicebench.scenes.param.Numbers;

/** How fast the game runs. Freezes share one rule, and of several slow motions the slowest counts. */
public final class GameClock {
    private final HitStop hitStop = new HitStop();
    private final List<Freeze> freezes = new ArrayList<>();
    private final List<Slowing> slowings = new ArrayList<>();
    private double now;

    private record Freeze(double start, double duration) {}

    private record Slowing(double start, Supplier<SlowMotion> rule) {}

    public void freeze(double wait, double duration) {
        freezes.add(new Freeze(now + wait, duration));
        freezes.sort(Comparator.comparingDouble(Freeze::start));
    }

    /** The rule is asked for in each step, since its values may be animated. */
    public void slow(double wait, Supplier<SlowMotion> rule) {
        slowings.add(new Slowing(now + wait, rule));
    }

    /** Advances by {@code delta} real seconds, and returns the game's speed in them. */
    public double step(double delta) {
        while (!freezes.isEmpty() && freezes.get(0).start() < now + delta) {
            Freeze due = freezes.remove(0);
            hitStop.hit(due.start() - now, due.duration());
        }
        slowings.removeIf(
                slowing -> now - slowing.start() >= slowing.rule().get().length());
        double scale = hitStop.timeScale(delta)
                * slowings.stream()
                        .mapToDouble(slowing ->
                                slowing.rule().get().timeScale(now - slowing.start(), now + delta - slowing.start()))
                        .min()
                        .orElse(1);
        hitStop.step(delta);
        now += delta;
        return Numbers.snap(scale, 1e-9);
    }
}
