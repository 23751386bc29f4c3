package juicebench.scenes.demo.squirmer.param;

import java.util.List;
import java.util.function.Predicate;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.ChainSettings.MomentumFrom;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;

/** The chain, and how its head swims. */
public final class WormParams {
    public static final ChoiceParam MODE = Param.in("Worm", "mode")
            .help("It roams or chases the pointer, or you fly a ship against it.")
            .choice("follow", "fight");
    public static final Predicate<ValueLookup> FOLLOWS = MODE.is("follow");
    public static final Predicate<ValueLookup> FIGHTS = MODE.is("fight");

    public static final CountParam SEGMENTS = Param.in("Worm", "segments")
            .help("How many follow the head. A long worm pays out from a coil as it swims.")
            .count(24, 1, 10_000);
    public static final ScalarParam JOINT_LENGTH = Param.in("Worm", "joint_length")
            .unit("px")
            .help("The furthest that a segment can be from the one before.")
            .scalar(12)
            .slider(2, 30)
            .limits(0.5, 200);
    static final ScalarParam MOMENTUM = Param.in("Worm", "momentum")
            .when(WormSteps.MOMENTUM)
            .help("The share of a segment's movement that carries into the next tick. It whips from 0.9.")
            .scalar(0.75);
    static final ChoiceParam MOMENTUM_FROM = Param.in("Worm", "momentum_from")
            .when(WormSteps.MOMENTUM)
            .help("What is stored: the whole movement, or only the pull towards the segment before.")
            .choice("move", "pull");

    public static final ScalarParam SPEED = Param.in("Swimming", "speed")
            .label("Top speed")
            .unit("px/s")
            .help("How fast it lunges and charges. It cruises at two thirds of this.")
            .scalar(160)
            .slider(20, 500)
            .limits(1, 1500);
    public static final ScalarParam TURN_RADIUS = Param.in("Swimming", "turn_radius")
            .unit("px")
            .help("The tightest circle that the head can swim.")
            .scalar(44)
            .slider(10, 120);
    public static final ScalarParam WEAVE_ANGLE = Param.in("Swimming", "weave.angle")
            .label("Weave")
            .unit("°")
            .help("How far the head swings to each side of its course.")
            .scalar(34)
            .slider(0, 80);
    public static final ScalarParam WEAVE_LENGTH = Param.in("Swimming", "weave.length")
            .label("Weave length")
            .unit("px")
            .help("How far it swims in one swing to each side.")
            .scalar(190)
            .slider(40, 500);

    public static final List<Param<?>> ALL = List.of(
            MODE, SEGMENTS, JOINT_LENGTH, MOMENTUM, MOMENTUM_FROM, SPEED, TURN_RADIUS, WEAVE_ANGLE, WEAVE_LENGTH);

    private WormParams() {}

    /** The body, the mini-worms, the tentacles and the stalks differ only in the length of their links. */
    public static ChainSettings chain(double jointLength, Values values) {
        return new ChainSettings(
                jointLength,
                values.get(WormSteps.MOMENTUM) ? values.get(MOMENTUM) : 0,
                values.get(MOMENTUM_FROM).equals("move") ? MomentumFrom.MOVE : MomentumFrom.PULL);
    }
}
