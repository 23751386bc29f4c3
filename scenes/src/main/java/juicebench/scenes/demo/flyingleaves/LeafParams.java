package juicebench.scenes.demo.flyingleaves;

import java.util.List;
import java.util.function.Predicate;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.leaves.EmitterSettings;
import juicebench.effects.leaves.EmitterSettings.Air;
import juicebench.effects.leaves.EmitterSettings.Launch;
import juicebench.effects.leaves.EmitterSettings.Look;
import juicebench.effects.leaves.EmitterSettings.Varied;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.demo.tree.TreeParams;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** The emitter's parameters, and the settings they add up to. */
final class LeafParams {
    static final TreeParams TREE = TreeParams.of(TreeArt.AUTUMN_LEAVES, TreeArt.EVENING, new Vec(140, 235));

    static final ToggleParam STEP_SPREAD = Param.step("spread", "Sends each leaf off on a heading of its own.");
    static final ToggleParam STEP_SPIN = Param.step("spin", "Turns each leaf as it flies.");
    static final ToggleParam STEP_RANDOM_ANGLE = Param.step("random_angle", "Starts each leaf at an angle of its own.");
    static final ToggleParam STEP_SHRINK = Param.step("shrink", "Shrinks a leaf away, so that it does not blink out.");
    static final ToggleParam STEP_TINT = Param.step("tint", "Colours the white picture.");
    static final ChoiceParam VIEW =
            Param.view("The emitter's box and spread, or the leaves on their own.", "emitter", "leaves");

    static final CountParam AMOUNT =
            flight("amount").given().help("How many leaves are in the air.").count(4, 1, 100_000);
    static final ScalarParam LIFETIME = flight("lifetime")
            .unit("s")
            .help("How long each leaf lives.")
            .scalar(4)
            .slider(0.1, 10)
            .limits(0.01, 600);
    static final ScalarParam DIRECTION = flight("direction")
            .unit("°")
            .help("Where the wind blows: 0 is right, 90 is down.")
            .scalar(0)
            .slider(-180, 180)
            .limits(-360, 360);
    static final ScalarParam SPREAD = flight("spread")
            .given()
            .unit("°")
            .when(STEP_SPREAD)
            .help("The most that a heading differs from the direction.")
            .scalar(20)
            .slider(0, 180);
    static final ScalarParam SPEED = flight("speed")
            .unit("px/s")
            .help("How fast a leaf sets out.")
            .scalar(70)
            .slider(0, 300)
            .limits(0, 10_000);
    static final ScalarParam SPEED_RANDOM = flight("speed_random")
            .help("The share of the speed that chance may take away.")
            .scalar(0.3);
    static final VectorParam GRAVITY = flight("gravity")
            .given()
            .unit("px/s²")
            .help("A steady pull. Godot starts at 98 down, which drops leaves like stones.")
            .vector(0, 0)
            .slider(-100, 100)
            .limits(-10_000, 10_000);

    static final PictureParam LEAF = look("leaf")
            .label("Flying leaf")
            .help("A white picture, which the colour tints.")
            .picture(art("leaf"), art("maple"), art("petal"));
    static final ToggleParam MATCH_ART = look("match_art")
            .label("Match my art")
            .when(values -> values.get(LEAF) instanceof Art.Own || values.get(TREE.leaves()) instanceof Art.Own)
            .help(
                    "Picks the tint from the tree, and fits the emitter's box to its crown. A leaf in colour is not tinted.")
            .toggle(true);
    static final Predicate<ValueLookup> MATCHES_ART = MATCH_ART.info().applies().and(values -> values.get(MATCH_ART));
    static final ToggleParam USE_RAMP = look("use_ramp")
            .when(STEP_TINT)
            .when(MATCHES_ART.negate())
            .help("Colours a leaf by its age, in place of the one colour.")
            .toggle(false);
    static final ColourParam COLOR = look("color")
            .label("Colour")
            .when(STEP_TINT)
            .when(MATCHES_ART.negate())
            .when(values -> !values.get(USE_RAMP))
            .help("The tint. Pick it from the tree with the eyedropper.")
            .colour(0xfffbb03e);
    static final RampParam COLOR_RAMP = look("color_ramp")
            .label("Colour ramp")
            .when(STEP_TINT)
            .when(MATCHES_ART.negate())
            .when(USE_RAMP)
            .help("The tint from birth to death.")
            .ramp(new ColourRamp(List.of(
                    new ColourRamp.Stop(0, 0xffffc34d),
                    new ColourRamp.Stop(0.45, 0xffee7f2c),
                    new ColourRamp.Stop(1, 0xffb83a3e))));
    static final ScalarParam SCALE = look("scale")
            .unit("x")
            .help("The size of a leaf.")
            .scalar(1)
            .slider(0, 4)
            .limits(0, 1000);
    static final ScalarParam SCALE_RANDOM = look("scale_random")
            .help("How far chance may pull the scale towards 1.")
            .scalar(0);
    static final CurveParam SCALE_CURVE = look("scale_curve")
            .given()
            .when(STEP_SHRINK)
            .help("The size from birth to death.")
            .curve(new CubicCurve(List.of(new CubicCurve.Point(0, 1, 0, 0), new CubicCurve.Point(1, 0, -3, 0))));

    static final ScalarParam SPIN = turning("spin")
            .unit("°/s")
            .when(STEP_SPIN)
            .help("How fast a leaf turns, anticlockwise.")
            .scalar(720)
            .slider(-720, 720)
            .limits(-36_000, 36_000);
    static final ScalarParam SPIN_RANDOM = turning("spin_random")
            .when(STEP_SPIN)
            .help("At 1, a leaf turns either way at any rate up to the spin.")
            .scalar(1);
    static final ScalarParam ANGLE = turning("angle")
            .unit("°")
            .help("A leaf's angle at birth, anticlockwise.")
            .scalar(720)
            .slider(-720, 720)
            .limits(-36_000, 36_000);
    static final ScalarParam ANGLE_RANDOM = turning("angle_random")
            .when(STEP_RANDOM_ANGLE)
            .help("The share of the angle that chance may take away.")
            .scalar(1);

    static final ScalarParam GUST = Param.in("Wind", "gust.strength")
            .label("Gusts")
            .unit("px/s")
            .help("The extra speed at a gust's peak.")
            .scalar(0)
            .slider(0, 300)
            .limits(0, 10_000);
    static final ScalarParam GUST_PERIOD = Param.in("Wind", "gust.period")
            .label("Gust period")
            .unit("s")
            .when(values -> values.get(GUST) > 0)
            .help("The time from one gust to the next.")
            .scalar(3)
            .slider(0.5, 10)
            .limits(0.05, 600);
    static final ScalarParam FLUTTER = Param.in("Wind", "flutter.size")
            .label("Flutter")
            .unit("px")
            .help("How far a leaf swings across its path.")
            .scalar(0)
            .slider(0, 30)
            .limits(0, 1000);
    static final ScalarParam FLUTTER_RATE = Param.in("Wind", "flutter.rate")
            .label("Flutter rate")
            .unit("/s")
            .when(values -> values.get(FLUTTER) > 0)
            .help("Swings a second.")
            .scalar(0.7)
            .slider(0.1, 4)
            .limits(0, 30);

    static final VectorParam EMITTER = Param.in("Emitter", "emitter.position")
            .label("Emitter")
            .unit("px")
            .help("The middle of the box, from the middle of the crown.")
            .vector(20, -12)
            .slider(-200, 200)
            .limits(-2000, 2000);
    static final VectorParam EXTENTS = Param.in("Emitter", "emitter.extents")
            .unit("px")
            .help("Half the width and half the height of the box that leaves are born in.")
            .vector(50, 36)
            .slider(0, 240)
            .limits(0, 2000);
    static final ScalarParam PREPROCESS = Param.in("Emitter", "preprocess")
            .unit("s")
            .help("How long the emitter has already run when the scene starts.")
            .scalar(0)
            .slider(0, 10)
            .limits(0, 600);

    static final CountParam REPEAT_AFTER = new CountParam(
            Param.in("Emitter", "repeat_after")
                    .unit("lives")
                    .help(
                            "Each leaf flies the same way again after so many lives, or never at 0. A looping export sets it."),
            0,
            new Range(0, 8),
            new Range(0, 10_000_000));

    static final List<Param<?>> ALL = List.of(
            STEP_SPREAD,
            STEP_SPIN,
            STEP_RANDOM_ANGLE,
            STEP_SHRINK,
            STEP_TINT,
            VIEW,
            AMOUNT,
            LIFETIME,
            DIRECTION,
            SPREAD,
            SPEED,
            SPEED_RANDOM,
            GRAVITY,
            LEAF,
            MATCH_ART,
            COLOR,
            USE_RAMP,
            COLOR_RAMP,
            SCALE,
            SCALE_RANDOM,
            SCALE_CURVE,
            SPIN,
            SPIN_RANDOM,
            ANGLE,
            ANGLE_RANDOM,
            GUST,
            GUST_PERIOD,
            FLUTTER,
            FLUTTER_RATE,
            EMITTER,
            EXTENTS,
            PREPROCESS,
            REPEAT_AFTER);

    private static final CubicCurve FULL_SIZE = CubicCurve.flat(1);

    private LeafParams() {}

    static EmitterSettings settings(ValueLookup values) {
        Launch launch = new Launch(
                values.get(EXTENTS).x(),
                values.get(EXTENTS).y(),
                values.get(DIRECTION),
                values.get(STEP_SPREAD) ? values.get(SPREAD) : 0,
                new Varied(values.get(SPEED), values.get(SPEED_RANDOM)));
        ColourRamp colours = values.get(USE_RAMP) ? values.get(COLOR_RAMP) : ColourRamp.solid(values.get(COLOR));
        Look look = new Look(
                new Varied(values.get(ANGLE), values.get(STEP_RANDOM_ANGLE) ? values.get(ANGLE_RANDOM) : 0),
                new Varied(values.get(STEP_SPIN) ? values.get(SPIN) : 0, values.get(SPIN_RANDOM)),
                new Varied(values.get(SCALE), values.get(SCALE_RANDOM)),
                values.get(STEP_SHRINK) ? values.get(SCALE_CURVE) : FULL_SIZE,
                values.get(STEP_TINT) ? colours : ColourRamp.solid(0xffffffff));
        Air air = new Air(
                values.get(GRAVITY).x(),
                values.get(GRAVITY).y(),
                values.get(GUST),
                values.get(GUST_PERIOD),
                values.get(FLUTTER),
                values.get(FLUTTER_RATE));
        return new EmitterSettings(values.get(AMOUNT), values.get(LIFETIME), values.get(PREPROCESS), launch, look, air);
    }

    private static ParamInfo flight(String key) {
        return Param.in("Flight", key);
    }

    private static ParamInfo look(String key) {
        return Param.in("Look", key);
    }

    private static ParamInfo turning(String key) {
        return Param.in("Turning", key).given();
    }

    private static Art art(String name) {
        return new Art.BuiltIn(LeafParams.class, name);
    }
}
