package juicebench.scenes.noodlebonk;

import java.util.List;
import juicebench.scenes.param.Count;
import juicebench.scenes.param.Info;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Scalar;
import juicebench.scenes.param.Toggle;
import juicebench.scenes.param.Values;

/** How many creatures there are, and how they get about. */
final class MotionParams {
    static final Count COUNT = Param.in("Creatures", "count")
            .help("How many creatures there are. A crowd shrinks to fit the box.")
            .count(4, 1, 50);
    static final Scalar SIZE = Param.in("Creatures", "size")
            .unit("x")
            .help("Enlarges or shrinks them.")
            .scalar(1)
            .slider(0.4, 1.5);
    static final Scalar HEIGHT = jump("height")
            .unit("px")
            .help("How high a jump goes.")
            .scalar(115)
            .slider(10, 220)
            .limits(1, 400);
    static final Scalar SPEED = jump("speed")
            .unit("px/s")
            .help("How fast a jump goes sideways.")
            .scalar(125)
            .slider(0, 400)
            .limits(0, 800);
    static final Scalar FLIP_CHANCE =
            jump("flip_chance").help("The share of jumps that are somersaults.").scalar(0.2);
    static final Toggle UNBIDDEN = jump("by_themselves")
            .help("Off, they jump only when you tell them to.")
            .toggle(true);
    static final Scalar WAIT = jump("wait")
            .unit("s")
            .when(UNBIDDEN)
            .help("How long they sit between jumps of their own, on average.")
            .scalar(1)
            .slider(0, 4)
            .limits(0, 60);
    static final Scalar GRAVITY = Param.in("Jump", "gravity")
            .unit("px/s²")
            .help("Less makes a jump of the same height last longer.")
            .scalar(820)
            .slider(100, 2000)
            .limits(20, 4000);
    static final Scalar BOUNCE = Param.in("Jump", "bounce")
            .help("The share of its speed that a creature keeps on a hit.")
            .scalar(0.25)
            .slider(0, 0.9);

    static final Scalar BALANCE = Param.in("Jump", "balance")
            .help("How hard a tumbling creature twists to get its belly down again.")
            .scalar(0.5);

    static final List<Param<?>> CROWD = List.of(COUNT, SIZE);
    static final List<Param<?>> JUMP = List.of(HEIGHT, SPEED, FLIP_CHANCE, UNBIDDEN, WAIT, GRAVITY, BOUNCE, BALANCE);

    // So many of size 1 fill the box as far as still leaves room to hop.
    private static final double ROOM = 8;

    private MotionParams() {}

    /** The size that they really have. */
    static double scale(Values values) {
        return Math.min(values.get(SIZE), Math.sqrt(ROOM / values.get(COUNT)));
    }

    private static Info jump(String name) {
        return Param.in("Jump", "jump." + name);
    }
}
