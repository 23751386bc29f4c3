package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** Finds the keys that would walk a player round the whole yard. It watches every run, and only its own take heeds it. */
public final class TourAutopilot {
    private static final double JUMP_RANGE = 3.1;
    private static final int PATIENCE = 300;

    /**
     * A place to walk or jump to, and then wait at.
     *
     * @param ready when to move on
     */
    private record Leg(Function<YardWorld, Vector3> goal, boolean jumps, int rest, Predicate<YardWorld> ready) {
        static Leg to(double x, double z) {
            return to(yard -> new Vector3(x, 0, z));
        }

        static Leg to(Function<YardWorld, Vector3> goal) {
            return new Leg(goal, false, 0, yard -> true);
        }

        Leg jumping() {
            return new Leg(goal, true, rest, ready);
        }

        Leg resting(int ticks) {
            return new Leg(goal, jumps, ticks, ready);
        }

        Leg until(Predicate<YardWorld> condition) {
            return new Leg(goal, jumps, rest, condition);
        }
    }

    private static final List<Leg> LEGS = List.of(
            Leg.to(-3.2, 3.5).resting(36),
            Leg.to(-6.8, 3.5),
            Leg.to(-6.8, 1.2).jumping().resting(70),
            Leg.to(-2.6, 1.2).resting(34),
            Leg.to(-2.6, -0.6),
            Leg.to(-2.6, -2.9).jumping().resting(20).until(yard -> yard.machinery.seesaw.elevatorY() >= Layout.ROOF),
            Leg.to(yard -> new Vector3(yard.player.feet().y() > 2.8 ? -5.6 : -2.6, 0, -2.9))
                    .resting(50),
            Leg.to(-2.2, -2.4),
            Leg.to(0.6, -2.4).jumping().resting(12),
            Leg.to(2.8, -2.4),
            Leg.to(yard -> yard.machinery.hoist.platform.at().minus(new Vector3(0.9, 0, 0)))
                    .jumping()
                    .resting(80),
            Leg.to(yard -> yard.machinery.hoist.platform.at().plus(new Vector3(1.2, 0, 0)))
                    .resting(40),
            Leg.to(10.8, -2.4).jumping(),
            Leg.to(12.4, -2.4),
            Leg.to(12.4, 0.2).resting(20),
            Leg.to(11.5, 1.6),
            Leg.to(10.6, 2.7).until(yard -> ferryOffset(yard) > 0.85),
            Leg.to(yard -> yard.machinery.ferry.body.at()).resting(30).until(yard -> ferryOffset(yard) < -0.93),
            Leg.to(0.6, 2.7),
            Leg.to(-3.2, 2.8).resting(70));

    private int leg;
    private int ticksOnLeg;
    private int ticksThere;
    private boolean jumped;
    private Input keys = Input.NONE;

    void watch(YardWorld yard, Values values) {
        keys = Input.NONE;
        // A fall ends it, after a moment to take in what happened.
        if (yard.player.falls() > 0 && !isOver() && ++ticksThere > 120) {
            leg = LEGS.size();
        }
        if (isOver() || yard.player.falls() > 0 || DropSpot.of(values) != DropSpot.YARD) {
            return;
        }
        Leg current = LEGS.get(leg);
        Vector3 way = current.goal().apply(yard).minus(yard.player.feet()).withY(0);
        double close = Math.max(0.12, values.get(PlayerParams.WALK_SPEED) * TICK);
        if (ticksThere > 0 || (way.length() < 1.5 * close && yard.player.isGrounded())) {
            ticksThere++;
        } else {
            keys = towards(way, close, current, yard, values);
        }
        ticksOnLeg++;
        if ((ticksThere > current.rest() && current.ready().test(yard)) || ticksOnLeg > PATIENCE + current.rest()) {
            leg++;
            ticksOnLeg = 0;
            ticksThere = 0;
            jumped = false;
        }
    }

    private Input towards(Vector3 way, double close, Leg current, YardWorld yard, Values values) {
        Set<Input.Key> held = EnumSet.noneOf(Input.Key.class);
        for (Input.Key key : List.of(Input.Key.LEFT, Input.Key.RIGHT, Input.Key.UP, Input.Key.DOWN)) {
            if (yard.camera.walkDirection(Input.press(key).arrows(), values).dot(way) > close) {
                held.add(key);
            }
        }
        boolean stuck = ticksOnLeg % 80 == 79;
        boolean jumps =
                yard.player.isGrounded() && (stuck || (current.jumps() && !jumped && way.length() < JUMP_RANGE));
        jumped |= jumps;
        return new Input(held, jumps ? Set.of(Input.Key.ACTION) : Set.of(), Vec.ZERO);
    }

    /** From -1 at the near bank to 1 at the far one. */
    private static double ferryOffset(YardWorld yard) {
        return (yard.machinery.ferry.body.at().x() - Layout.FERRY.x()) / Layout.FERRY_REACH;
    }

    public Input keys() {
        return keys;
    }

    public boolean isOver() {
        return leg == LEGS.size();
    }
}
