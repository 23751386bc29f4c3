package juicebench.scenes.demo.noodlebonk.param;

import java.util.List;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;

/** How many creatures there are, and how they get about. */
public final class MotionParams {
    public static final CountParam COUNT = Param.in("Creatures", "count")
            .help("How many creatures there are. A crowd shrinks to fit the box.")
            .count(4, 1, 50);
    public static final ScalarParam SIZE = Param.in("Creatures", "size")
            .unit("x")
            .help("Enlarges or shrinks them.")
            .scalar(1)
            .slider(0.4, 1.5);
    public static final ScalarParam HEIGHT = jump("height")
            .unit("px")
            .help("How high a jump goes.")
            .scalar(115)
            .slider(10, 220)
            .limits(1, 400);
    public static final ScalarParam SPEED = jump("speed")
            .unit("px/s")
            .help("How fast a jump goes sideways.")
            .scalar(125)
            .slider(0, 400)
            .limits(0, 800);
    public static final ScalarParam FLIP_CHANCE =
            jump("flip_chance").help("The share of jumps that are somersaults.").scalar(0.2);
    public static final ToggleParam UNBIDDEN = jump("by_themselves")
            .help("Off, they jump only when you tell them to.")
            .toggle(true);
    public static final ScalarParam WAIT = jump("wait")
            .unit("s")
            .when(UNBIDDEN)
            .help("How long they sit between jumps of their own, on average.")
            .scalar(1)
            .slider(0, 4)
            .limits(0, 60);
    public static final ScalarParam GRAVITY = Param.in("Jump", "gravity")
            .unit("px/s²")
            .help("Less makes a jump of the same height last longer.")
            .scalar(820)
            .slider(100, 2000)
            .limits(20, 4000);
    public static final ScalarParam BOUNCE = Param.in("Jump", "bounce")
            .help("The share of its speed that a creature keeps on a hit.")
            .scalar(0.25)
            .slider(0, 0.9);

    public static final ScalarParam BALANCE = Param.in("Jump", "balance")
            .help("How hard a tumbling creature twists to get its belly down again.")
            .scalar(0.5);

    public static final List<Param<?>> CROWD = List.of(COUNT, SIZE);
    public static final List<Param<?>> JUMP =
            List.of(HEIGHT, SPEED, FLIP_CHANCE, UNBIDDEN, WAIT, GRAVITY, BOUNCE, BALANCE);

    // So many of size 1 fill the box as far as still leaves room to hop.
    private static final double ROOM = 8;

    private MotionParams() {}

    /** The size that they really have. */
    public static double scale(Values values) {
        return Math.min(values.get(SIZE), Math.sqrt(ROOM / values.get(COUNT)));
    }

    private static ParamInfo jump(String name) {
        return Param.in("Jump", "jump." + name);
    }
}
