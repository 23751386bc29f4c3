package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Set;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.Glow;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The creature: a head that swims, and the chain that it drags. */
public final class Worm {
    private static final Vec START = new Vec(318, 122);
    private static final double START_HEADING = -18;
    // What does not fit in the frame waits in a coil at its edge, where a ship can still shoot the tail.
    private static final double COIL_X = 6;
    private static final double HEAD_RADIUS = 23;
    private static final double SEGMENT_RADIUS = 14;
    private static final double TAPERED_SEGMENTS = 16;

    public final Swimmer swimmer;
    public final Chain chain;
    public final Head head = new Head();
    public final Tentacles tentacles = new Tentacles();
    public final Glow glow = new Glow();
    private double weaves;

    /** It may start with fewer segments than it is built for. */
    public Worm(int segments, Values values) {
        swimmer = new Swimmer(START, START_HEADING, values.get(WormParams.SPEED) * SwimOrder.Gait.CRUISE.effort);
        chain = new Chain(segments, START.x(), START.y());
        double link = values.get(WormParams.JOINT_LENGTH);
        Vec at = START;
        for (int joint = 1; joint <= segments; joint++) {
            double bend = 52 * StrictMath.sin((joint - 0.5) * link / 46 - 0.9);
            Vec next = at.minus(Vec.heading(bend).times(link));
            at = next.x() < COIL_X ? at.towards(next, (at.x() - COIL_X) / (at.x() - next.x())) : next;
            chain.place(joint, at.x(), at.y());
        }
        tentacles.step(placement(values), values);
    }

    public void step(SwimOrder order, double topSpeed, Values values, Set<WormSound> sounds) {
        weaves += swimmer.velocity().length() * TICK / values.get(WormParams.WEAVE_LENGTH);
        double veer = order.gait().weave * values.get(WormParams.WEAVE_ANGLE) * StrictMath.sin(2 * Math.PI * weaves);
        // The same rate at every gait, so it can wheel round while it rears, and a charge can be sidestepped.
        double turnRate = Math.toDegrees(topSpeed * SwimOrder.Gait.CRUISE.effort / values.get(WormParams.TURN_RADIUS));
        swimmer.swim(order.goal(), veer, topSpeed * order.gait().effort, turnRate);

        ChainSettings body = WormParams.chain(values.get(WormParams.JOINT_LENGTH), values);
        chain.step(body, swimmer.at().x(), swimmer.at().y(), TICK);
        head.face(swimmer.heading());
        head.step(order.gait().gapes, swimmer.turn(), values, sounds);
        tentacles.step(placement(values), values);
        glow.step(LookParams.glowSettings(values), TICK);
    }

    public Placement placement(Values values) {
        return new Placement(swimmer.at(), swimmer.heading(), values.get(LookParams.SIZE));
    }

    public Vec mouth(Values values) {
        return placement(values).place(values.get(WormArtParams.MOUTH), 1);
    }

    /** The last segment, or the head once there is none. */
    public Vec tail() {
        return Joints.at(chain, chain.segments());
    }

    /** A segment keeps its size when those behind it are shot away. */
    public static double scale(int joint, Values values) {
        int full = values.get(WormParams.SEGMENTS);
        double nearEnd = Math.max(0, 1 - (full - joint) / Math.min(full, TAPERED_SEGMENTS));
        return values.get(LookParams.SIZE) * (1 - values.get(LookParams.TAPER) * nearEnd * nearEnd);
    }

    public static double radius(int joint, Values values) {
        return (joint == 0 ? HEAD_RADIUS : SEGMENT_RADIUS) * scale(joint, values);
    }

    /** Whether any part of it comes within {@code margin} of a point. */
    boolean touches(Vec point, double margin, Values values) {
        double widest = radius(0, values) + margin;
        for (int joint = 0; joint <= chain.segments(); joint++) {
            if (Math.abs(chain.x(joint) - point.x()) < widest
                    && Math.abs(chain.y(joint) - point.y()) < widest
                    && Joints.at(chain, joint).distanceTo(point) < radius(joint, values) + margin) {
                return true;
            }
        }
        return false;
    }
}
