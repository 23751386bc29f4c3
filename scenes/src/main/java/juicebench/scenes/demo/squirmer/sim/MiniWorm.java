package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.stream.IntStream;
import juicebench.effects.chain.Chain;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A hatchling: a short, quick chain that homes in on the ship until it bursts. */
public final class MiniWorm {
    public static final double RADIUS = 5;

    private static final int LINKS = 7;
    private static final double LINK = 3.5;
    private static final double TURN_RATE = 170;
    private static final int LIFE = 270;

    public final Swimmer swimmer;
    public final Chain chain;
    private int age;

    MiniWorm(Vec at, double heading) {
        swimmer = new Swimmer(at, heading, 0);
        chain = new Chain(LINKS, at.x(), at.y());
    }

    void step(Vec prey, Values values) {
        age++;
        swimmer.swim(prey, 32 * StrictMath.sin(age * 0.22), values.get(FightParams.MINI_SPEED), TURN_RATE);
        chain.step(WormParams.chain(LINK, values), at().x(), at().y(), TICK);
    }

    public Vec at() {
        return swimmer.at();
    }

    boolean isSpent() {
        return age >= LIFE;
    }

    /** Whether any of its body comes within {@code margin} of a point. */
    boolean touches(Vec point, double margin) {
        return IntStream.rangeClosed(0, LINKS)
                .anyMatch(joint -> Joints.at(chain, joint).distanceTo(point) < RADIUS + margin);
    }
}
