package juicebench.scenes.noodlebonk;

import java.util.List;
import juicebench.effects.creature.EyeSettings;
import juicebench.effects.creature.HornSettings;
import juicebench.effects.creature.WiggleSettings;
import juicebench.scenes.param.Count;
import juicebench.scenes.param.Info;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Scalar;
import juicebench.scenes.param.Values;

/** The skeleton, the horns and the eyes, and the settings they add up to. */
final class BodyParams {
    static final int MOST_SPINES = 8;

    static final Scalar BEND = body("body.bend")
            .unit("°")
            .help("How far a wiggle curls the body, from tail to head.")
            .scalar(105)
            .slider(0, 180)
            .limits(-240, 240);
    static final Scalar TO_WIGGLE = fade("to_wiggle", "Fade to wiggle")
            .help("How long the fade to either wiggle takes.")
            .scalar(0.1)
            .slider(0, 1)
            .limits(0, 10);
    static final Scalar TO_REST = fade("to_rest", "Fade to rest")
            .help("How long the fade to rest takes.")
            .scalar(0.2)
            .slider(0, 1)
            .limits(0, 10);
    static final Scalar REST_ANGLE = body("rest_angle")
            .unit("°")
            .help("How far from level a grounded creature may lie and still rest.")
            .scalar(30)
            .slider(0, 180);
    static final Count BONES =
            body("body.bones").help("How many bones the chain has.").count(5, 2, 8);
    static final Scalar SOFTNESS = body("body.softness")
            .help("How far the weights blend past each joint, in bone lengths.")
            .scalar(1)
            .slider(0, 2);

    static final Scalar MAX_ANGLE = horn("horn.max_angle")
            .unit("°")
            .help("The furthest that a horn strays from its base angle.")
            .scalar(42)
            .slider(0, 180);
    static final Scalar RESISTANCE = horn("horn.resistance")
            .help("The share of the way back that a horn goes in each tick.")
            .scalar(0.12);
    static final Scalar ADJUSTMENT = horn("horn.adjustment")
            .unit("°")
            .when(Steps.WIGGLE)
            .help("How far wiggle up fans the horns out. Wiggle down gathers them in.")
            .scalar(26)
            .slider(-90, 90)
            .limits(-180, 180);
    static final Scalar SPREAD = horn("horn.spread")
            .unit("°")
            .help("The angle between the two antennae.")
            .scalar(44)
            .slider(0, 120)
            .limits(0, 360);
    static final Scalar HORN_LENGTH = horn("horn.length")
            .label("Horn length")
            .unit("px")
            .help("The longer side of an antenna's picture.")
            .scalar(30)
            .slider(8, 60)
            .limits(2, 120);
    static final Scalar SPINE_LENGTH = horn("spine.length")
            .label("Spine length")
            .unit("px")
            .help("The longer side of a spine's picture.")
            .scalar(14)
            .slider(6, 40)
            .limits(2, 120);
    static final Count SPINES = horn("spine.count")
            .label("Spines")
            .help("How many stand along the back.")
            .count(3, 0, MOST_SPINES);

    static final Scalar EYE_SIZE = eyes("size")
            .unit("px")
            .help("The width of one eye.")
            .scalar(18)
            .slider(8, 32)
            .limits(2, 64);
    static final Scalar BLINK_MIN = eyes("blink_min")
            .unit("s")
            .help("The shortest wait for a blink.")
            .scalar(1)
            .slider(0, 10)
            .limits(0, 600);
    static final Scalar BLINK_MAX = eyes("blink_max")
            .unit("s")
            .help("The longest wait for a blink.")
            .scalar(4)
            .slider(0, 10)
            .limits(0, 600);
    static final Scalar HAPPY_CHANCE = eyes("happy_chance")
            .label("Happy")
            .given()
            .help("The chance that a jump looks happy.")
            .scalar(1.0 / 8);
    static final Scalar SURPRISED_CHANCE = eyes("surprised_chance")
            .label("Surprised")
            .given()
            .help("The chance that hitting a barrier looks surprised.")
            .scalar(1.0 / 3);
    static final Scalar MOOD_TIME = eyes("mood_time")
            .unit("s")
            .help("How long a happy or a surprised look lasts.")
            .scalar(0.9)
            .slider(0, 3)
            .limits(0, 60);

    static final List<Param<?>> WIGGLE = List.of(BEND, TO_WIGGLE, TO_REST, REST_ANGLE, BONES, SOFTNESS);
    static final List<Param<?>> HORNS =
            List.of(MAX_ANGLE, RESISTANCE, ADJUSTMENT, SPREAD, HORN_LENGTH, SPINE_LENGTH, SPINES);
    static final List<Param<?>> EYES =
            List.of(EYE_SIZE, BLINK_MIN, BLINK_MAX, HAPPY_CHANCE, SURPRISED_CHANCE, MOOD_TIME);

    private BodyParams() {}

    static WiggleSettings wiggle(Values values) {
        boolean fades = values.get(Steps.CROSS_FADE);
        return new WiggleSettings(
                fades ? values.get(TO_WIGGLE) : 0, fades ? values.get(TO_REST) : 0, values.get(REST_ANGLE));
    }

    static HornSettings horns(Values values) {
        return new HornSettings(values.get(MAX_ANGLE), values.get(RESISTANCE));
    }

    static EyeSettings eyeSettings(Values values) {
        return new EyeSettings(
                values.get(BLINK_MIN),
                values.get(BLINK_MAX),
                values.get(HAPPY_CHANCE),
                values.get(SURPRISED_CHANCE),
                values.get(MOOD_TIME));
    }

    private static Info body(String key) {
        return Param.in("Wiggle", key).when(Steps.WIGGLE);
    }

    private static Info fade(String name, String label) {
        return body("fade." + name).label(label).given().unit("s").when(Steps.CROSS_FADE);
    }

    private static Info horn(String key) {
        return Param.in("Horns", key).when(Steps.HORNS);
    }

    private static Info eyes(String name) {
        return Param.in("Eyes", "eyes." + name).when(Steps.EYES);
    }
}
