package juicebench.scenes.demo.noodlebonk.sim;

import java.util.EnumMap;
import java.util.Map;
import juicebench.scenes.param.Vec;

/** How the toys shudder when they are hit. Only their pictures move. */
public final class ToyShakes {
    private static final int LIFE = 24;

    private record Shudder(Vec shove, int born) {}

    private final Map<Toy, Shudder> latest = new EnumMap<>(Toy.class);
    private int tick;

    void step() {
        tick++;
    }

    void add(CreatureContact hit) {
        hit.toy()
                .ifPresent(toy -> latest.put(
                        toy, new Shudder(hit.push().times(-toy.bounce * Math.min(7, hit.speed() / 40)), tick)));
    }

    public Vec offset(Toy toy) {
        Shudder shudder = latest.get(toy);
        if (shudder == null || tick - shudder.born() >= LIFE) {
            return Vec.ZERO;
        }
        int age = tick - shudder.born();
        return shudder.shove().times((1 - (double) age / LIFE) * StrictMath.cos(0.55 * age));
    }
}
