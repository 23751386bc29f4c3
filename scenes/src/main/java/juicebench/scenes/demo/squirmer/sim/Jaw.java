package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Set;
import juicebench.effects.chain.Chain;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A jaw on a stalk: a tether that the jaw leads, pinned to the boss's head. It guards, gapes, and bites. */
public final class Jaw {
    private static final int LINKS = 14;
    private static final double RADIUS = 11;
    private static final int GAPE_TICKS = 34;
    private static final int BITE_TICKS = 20;
    private static final double GUARD_SPEED = 190;
    private static final double BITE_SPEED = 420;

    public enum Move {
        GUARD,
        GAPE,
        BITE
    }

    public final Chain stalk;
    private final int index;
    private Move move = Move.GUARD;
    private int ticksInMove;
    private int age;
    private double frenzy = 1;
    private double facing;
    private Vec mark = Vec.ZERO;

    Jaw(int index, Placement head) {
        this.index = index;
        stalk = new Chain(LINKS, head.at().x(), head.at().y());
        facing = head.degrees();
        // So that they take turns.
        ticksInMove = -50 * index;
    }

    public void step(
            Placement head, Vec prey, boolean frenzied, boolean mayBite, Values values, Set<WormSound> sounds) {
        age++;
        frenzy += 0.1 * ((frenzied ? values.get(FightParams.FRENZY) : 1) - frenzy);
        advance(mayBite && prey.distanceTo(head.at()) < 1.5 * reach(values), prey, values, sounds);

        double towardsPrey = prey.minus(head.at()).degrees();
        double spread = index - (values.get(FightParams.JAWS) - 1) / 2.0;
        double bearing = towardsPrey + 78 * spread + 22 * StrictMath.sin(age * 0.05 + 2.4 * index);
        Vec post = head.at().plus(Vec.heading(bearing).times((move == Move.GAPE ? 0.52 : 0.68) * reach(values)));
        Vec stride = move == Move.BITE
                ? mark.minus(at()).atMost(BITE_SPEED * TICK)
                : post.minus(at()).times(0.16).atMost(GUARD_SPEED * TICK);
        Vec target = at().plus(stride);
        stalk.stepTethered(
                WormParams.chain(reach(values) / LINKS, values),
                target.x(),
                target.y(),
                head.at().x(),
                head.at().y(),
                TICK);
        if (move != Move.BITE) {
            facing += 0.2 * Math.IEEEremainder(prey.minus(at()).degrees() - facing, 360);
        }
    }

    private void advance(boolean tempted, Vec prey, Values values, Set<WormSound> sounds) {
        ticksInMove++;
        Move next = switch (move) {
            case GUARD ->
                tempted && ticksInMove * TICK * frenzy >= values.get(FightParams.JAW_INTERVAL) ? Move.GAPE : move;
            case GAPE -> ticksInMove >= GAPE_TICKS ? Move.BITE : move;
            case BITE -> ticksInMove >= BITE_TICKS ? Move.GUARD : move;
        };
        if (next != move) {
            if (move == Move.BITE) {
                sounds.add(WormSound.TEETH);
            }
            move = next;
            ticksInMove = 0;
            // It bites where the ship was, so a ship that moves gets away.
            mark = prey;
        }
    }

    public Vec at() {
        return Joints.at(stalk, 0);
    }

    public Move move() {
        return move;
    }

    public Placement placement(Values values) {
        return new Placement(at(), facing, values.get(FightParams.JAW_SIZE) * frenzy);
    }

    public double radius(Values values) {
        return RADIUS * placement(values).scale();
    }

    public double reach(Values values) {
        return values.get(FightParams.JAW_REACH) * frenzy;
    }

    /** From 0, shut, to 1. */
    public double gape() {
        return switch (move) {
            case GUARD -> 0.16 * (1 - StrictMath.cos(ticksInMove * 0.2));
            case GAPE -> Math.min(1, 0.3 + ticksInMove / 12.0);
            case BITE -> Math.min(1, (BITE_TICKS - ticksInMove) / 5.0);
        };
    }
}
