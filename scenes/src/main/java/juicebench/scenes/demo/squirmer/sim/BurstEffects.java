package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.shake.Shake;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The explosions, the shake and the sounds. The rules report to it, and never read it. */
public final class BurstEffects {
    /** A burst that is still to be seen. */
    public record Shown(Burst burst, Vec at, int age, long seed) {}

    private static final double DECAY = 6;
    private static final double SPEED = 40;

    /** Those of the last tick. */
    public final Set<WormSound> sounds = EnumSet.noneOf(WormSound.class);

    public final List<Shown> shown = new ArrayList<>();
    private final long seed;
    private final Shake shake;
    private double force;
    private int bursts;

    public BurstEffects(long seed) {
        this.seed = seed;
        shake = new Shake(seed);
    }

    /** Before the rules take their step. */
    public void step() {
        sounds.clear();
        shown.replaceAll(old -> new Shown(old.burst(), old.at(), old.age() + 1, old.seed()));
        shown.removeIf(old -> old.age() >= old.burst().ticks);
        shake.step(settings(), TICK);
    }

    void burst(Burst burst, Vec at) {
        shown.add(new Shown(burst, at, 0, WhiteNoise.branch(seed, bursts++)));
        if (burst.sound != null) {
            sounds.add(burst.sound);
        }
        // A small hit must not cut a large shake short.
        if (burst.shake > shake.strength()) {
            force = burst.shake;
            shake.hit(settings());
            shake.step(settings(), 0);
        }
    }

    /** In whole pixels, which keeps the art crisp. */
    public Vec offset(Values values) {
        return new Vec(shake.offsetX(), shake.offsetY())
                .times(values.get(FightParams.SHAKE))
                .rounded();
    }

    private ShakeSettings settings() {
        return ShakeSettings.noise(force, DECAY, SPEED);
    }
}
