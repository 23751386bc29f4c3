package juicebench.scenes.noodlebonk;

import java.util.EnumMap;
import java.util.Map;
import juicebench.scenes.param.Vec;

/** How the toys shudder when they are hit. Only their pictures move. */
final class Jolts {
    private static final int LIFE = 24;

    private record Jolt(Vec shove, int born) {}

    private final Map<Toy, Jolt> latest = new EnumMap<>(Toy.class);
    private int tick;

    void step() {
        tick++;
    }

    void add(Touch hit) {
        hit.toy()
                .ifPresent(toy ->
                        latest.put(toy, new Jolt(hit.push().times(-toy.bounce * Math.min(7, hit.speed() / 40)), tick)));
    }

    Vec offset(Toy toy) {
        Jolt jolt = latest.get(toy);
        if (jolt == null || tick - jolt.born() >= LIFE) {
            return Vec.ZERO;
        }
        int age = tick - jolt.born();
        return jolt.shove().times((1 - (double) age / LIFE) * StrictMath.cos(0.55 * age));
    }
}
