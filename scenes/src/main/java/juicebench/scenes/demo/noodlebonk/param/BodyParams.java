package juicebench.scenes.demo.noodlebonk.param;

import java.util.List;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.HornSettings;
import juicebench.effects.creature.WiggleSettings;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;

/** The skeleton, the horns and the eyes, and the settings they add up to. */
public final class BodyParams {
    public static final int MOST_SPINES = 8;

    public static final ScalarParam BEND = body("body.bend")
            .unit("°")
            .help("How far a wiggle curls the body, from tail to head.")
            .scalar(105)
            .slider(0, 180)
            .limits(-240, 240);
    static final ScalarParam TO_WIGGLE = fade("to_wiggle", "Fade to wiggle")
            .help("How long the fade to either wiggle takes.")
            .scalar(0.1)
            .slider(0, 1)
            .limits(0, 10);
    static final ScalarParam TO_REST = fade("to_rest", "Fade to rest")
            .help("How long the fade to rest takes.")
            .scalar(0.2)
            .slider(0, 1)
            .limits(0, 10);
    static final ScalarParam REST_ANGLE = body("rest_angle")
            .unit("°")
            .help("How far from level a grounded creature may lie and still rest.")
            .scalar(30)
            .slider(0, 180);
    public static final CountParam BONES =
            body("body.bones").help("How many bones the chain has.").count(5, 2, 8);
    public static final ScalarParam SOFTNESS = body("body.softness")
            .help("How far the weights blend past each joint, in bone lengths.")
            .scalar(1)
            .slider(0, 2);

    static final ScalarParam MAX_ANGLE = horn("horn.max_angle")
            .unit("°")
            .help("The furthest that a horn strays from its base angle.")
            .scalar(42)
            .slider(0, 180);
    static final ScalarParam RESISTANCE = horn("horn.resistance")
            .help("The share of the way back that a horn goes in each tick.")
            .scalar(0.12);
    public static final ScalarParam ADJUSTMENT = horn("horn.adjustment")
            .unit("°")
            .when(CreatureSteps.WIGGLE)
            .help("How far wiggle up fans the horns out. Wiggle down gathers them in.")
            .scalar(26)
            .slider(-90, 90)
            .limits(-180, 180);
    public static final ScalarParam SPREAD = horn("horn.spread")
            .unit("°")
            .help("The angle between the two antennae.")
            .scalar(44)
            .slider(0, 120)
            .limits(0, 360);
    public static final ScalarParam HORN_LENGTH = horn("horn.length")
            .label("Horn length")
            .unit("px")
            .help("The longer side of an antenna's picture.")
            .scalar(30)
            .slider(8, 60)
            .limits(2, 120);
    public static final ScalarParam SPINE_LENGTH = horn("spine.length")
            .label("Spine length")
            .unit("px")
            .help("The longer side of a spine's picture.")
            .scalar(14)
            .slider(6, 40)
            .limits(2, 120);
    public static final CountParam SPINES = horn("spine.count")
            .label("Spines")
            .help("How many stand along the back.")
            .count(3, 0, MOST_SPINES);

    public static final ScalarParam EYE_SIZE = eyes("size")
            .unit("px")
            .help("The width of one eye.")
            .scalar(18)
            .slider(8, 32)
            .limits(2, 64);
    static final ScalarParam BLINK_MIN = eyes("blink_min")
            .unit("s")
            .help("The shortest wait for a blink.")
            .scalar(1)
            .slider(0, 10)
            .limits(0, 600);
    static final ScalarParam BLINK_MAX = eyes("blink_max")
            .unit("s")
            .help("The longest wait for a blink.")
            .scalar(4)
            .slider(0, 10)
            .limits(0, 600);
    static final ScalarParam HAPPY_CHANCE = eyes("happy_chance")
            .label("Happy")
            .given()
            .help("The chance that a jump looks happy.")
            .scalar(1.0 / 8);
    static final ScalarParam SURPRISED_CHANCE = eyes("surprised_chance")
            .label("Surprised")
            .given()
            .help("The chance that hitting a barrier looks surprised.")
            .scalar(1.0 / 3);
    static final ScalarParam MOOD_TIME = eyes("mood_time")
            .unit("s")
            .help("How long a happy or a surprised look lasts.")
            .scalar(0.9)
            .slider(0, 3)
            .limits(0, 60);

    public static final List<Param<?>> WIGGLE = List.of(BEND, TO_WIGGLE, TO_REST, REST_ANGLE, BONES, SOFTNESS);
    public static final List<Param<?>> HORNS =
            List.of(MAX_ANGLE, RESISTANCE, ADJUSTMENT, SPREAD, HORN_LENGTH, SPINE_LENGTH, SPINES);
    public static final List<Param<?>> EYES =
            List.of(EYE_SIZE, BLINK_MIN, BLINK_MAX, HAPPY_CHANCE, SURPRISED_CHANCE, MOOD_TIME);

    private BodyParams() {}

    public static WiggleSettings wiggle(Values values) {
        boolean fades = values.get(CreatureSteps.CROSS_FADE);
        return new WiggleSettings(
                fades ? values.get(TO_WIGGLE) : 0, fades ? values.get(TO_REST) : 0, values.get(REST_ANGLE));
    }

    public static HornSettings horns(Values values) {
        return new HornSettings(values.get(MAX_ANGLE), values.get(RESISTANCE));
    }

    public static EyeSettings eyeSettings(Values values) {
        return new EyeSettings(
                values.get(BLINK_MIN),
                values.get(BLINK_MAX),
                values.get(HAPPY_CHANCE),
                values.get(SURPRISED_CHANCE),
                values.get(MOOD_TIME));
    }

    private static ParamInfo body(String key) {
        return Param.in("Wiggle", key).when(CreatureSteps.WIGGLE);
    }

    private static ParamInfo fade(String name, String label) {
        return body("fade." + name).label(label).given().unit("s").when(CreatureSteps.CROSS_FADE);
    }

    private static ParamInfo horn(String key) {
        return Param.in("Horns", key).when(CreatureArtParams.SHOWS_HORNS);
    }

    private static ParamInfo eyes(String name) {
        return Param.in("Eyes", "eyes." + name).when(CreatureSteps.EYES).when(CreatureArtParams.SHOWS_STOCK);
    }
}
