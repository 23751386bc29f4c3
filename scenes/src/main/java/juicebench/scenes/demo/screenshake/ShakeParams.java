package juicebench.scenes.demo.screenshake;

import java.util.List;
import juicebench.effects.noise.NoiseSettings;
import juicebench.effects.shake.ShakeSettings;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;

/** The shake's parameters, and the settings they add up to. */
final class ShakeParams {
    static final Art CASTLE = new Art.Fileless("castle");

    static final ToggleParam STEP_SHAKE = Param.step("shake", "Offsets the camera.");
    static final ToggleParam STEP_DECAY = Param.step("decay", "Lets the strength die away after a hit.");
    static final ToggleParam STEP_IMPACT =
            Param.step("impact", "Shows the flash, the blast and the debris that the shake answers.");
    static final ToggleParam STEP_PARALLAX =
            Param.step("parallax", "Moves the castle's near layers more than its far ones.");
    static final ChoiceParam VIEW =
            Param.view("Both modes side by side on one hit, or the camera's path.", "split", "path");

    static final ChoiceParam MODE = shake("mode")
            .help("Noise follows a smooth path. Random jumps on every tick.")
            .choice("noise", "random");
    static final ScalarParam NOISE_STRENGTH = noise("Shake", "strength")
            .label("Noise strength")
            .given()
            .unit("px")
            .help("The strength that a hit starts at. Noise rarely passes 0.7 of it.")
            .scalar(60)
            .slider(0, 200)
            .limits(0, 10_000);
    static final ScalarParam RANDOM_STRENGTH = shake("random.strength")
            .label("Random strength")
            .given()
            .unit("px")
            .when(MODE.is("random").or(VIEW.is("split")))
            .help("The furthest that a hit first throws the camera on each axis.")
            .scalar(30)
            .slider(0, 200)
            .limits(0, 10_000);
    static final ScalarParam DECAY = shake("decay")
            .given()
            .unit("1/s")
            .when(STEP_DECAY)
            .help("How fast the shake dies away: each tick takes decay / 60 of the strength.")
            .scalar(5)
            .slider(0, 20)
            .limits(0, 59);
    static final ScalarParam INTENSITY = shake("intensity")
            .help("The comfort setting to offer players. It scales all movement, and the flash.")
            .scalar(1);
    static final ScalarParam ROLL = shake("roll")
            .unit("°")
            .help("How far a hit may turn the camera.")
            .scalar(0)
            .slider(0, 15)
            .limits(0, 180);
    static final ToggleParam HITS_ADD_UP = shake("hits_add_up")
            .help("Adds a hit to what is left of the last, instead of replacing it.")
            .toggle(false);
    static final ToggleParam WHOLE_PIXELS = shake("whole_pixels")
            .help("Snaps the offset to the game's pixels, which keeps pixel art sharp.")
            .toggle(false);

    static final ScalarParam HIT_STRENGTH = Param.in("Hit", "hit.strength")
            .unit("x")
            .help("Multiplies the strength and the roll. In the game, each hit can have its own.")
            .scalar(1)
            .slider(0, 3)
            .limits(0, 100);
    static final VectorParam HIT_DIRECTION = Param.in("Hit", "hit.direction")
            .help("The camera is thrown this way, and shakes along that line. Shorter than 1, it only leans that way.")
            .vector(0, 0)
            .slider(-1, 1);

    static final ScalarParam SPEED = noise("Noise", "speed")
            .given()
            .unit("/s")
            .help("How fast the cursor moves through the noise.")
            .scalar(30)
            .slider(0, 100)
            .limits(0, 10_000);
    static final ScalarParam PERIOD = noise("Noise", "period")
            .given()
            .help("The size of the noise's largest features.")
            .scalar(2)
            .slider(0.1, 16)
            .limits(0.01, 1000);
    static final CountParam OCTAVES = noise("Noise", "octaves")
            .help("Layers of ever finer noise. Godot's default is 3.")
            .count(3, 1, 9);
    static final ScalarParam LOOP = noise("Noise", "loop")
            .unit("s")
            .help("The time after which the path repeats, or 0 for never.")
            .scalar(0)
            .slider(0, 20)
            .limits(0, 3600);

    static final VectorParam GAME_SIZE = Param.in("Game", "game_size")
            .given()
            .unit("px")
            .help("Your game's resolution. Strengths are in its pixels.")
            .vector(1920, 1080)
            .slider(160, 3840)
            .limits(16, 16_384);
    static final PictureParam BACKDROP = Param.in("Game", "backdrop")
            .help("What shakes. Try a screenshot of your game, which is shown whole and at its own size.")
            .picture(CASTLE);

    static final List<Param<?>> ALL = List.of(
            STEP_SHAKE,
            STEP_DECAY,
            STEP_IMPACT,
            STEP_PARALLAX,
            VIEW,
            MODE,
            NOISE_STRENGTH,
            RANDOM_STRENGTH,
            DECAY,
            INTENSITY,
            ROLL,
            HITS_ADD_UP,
            WHOLE_PIXELS,
            HIT_STRENGTH,
            HIT_DIRECTION,
            SPEED,
            PERIOD,
            OCTAVES,
            LOOP,
            GAME_SIZE,
            BACKDROP);

    private ShakeParams() {}

    static ShakeSettings.Mode mode(Values values) {
        return MODE.is("random").test(values) ? ShakeSettings.Mode.RANDOM : ShakeSettings.Mode.NOISE;
    }

    static ShakeSettings settings(Values values) {
        return settings(mode(values), values);
    }

    static ShakeSettings settings(ShakeSettings.Mode mode, Values values) {
        return new ShakeSettings(
                mode,
                values.get(mode == ShakeSettings.Mode.RANDOM ? RANDOM_STRENGTH : NOISE_STRENGTH),
                values.get(STEP_DECAY) ? values.get(DECAY) : 0,
                values.get(SPEED),
                new NoiseSettings(values.get(PERIOD), values.get(OCTAVES)),
                values.get(LOOP),
                values.get(ROLL),
                values.get(HITS_ADD_UP),
                values.get(STEP_SHAKE) ? values.get(INTENSITY) : 0,
                values.get(WHOLE_PIXELS));
    }

    private static ParamInfo shake(String key) {
        return Param.in("Shake", key);
    }

    private static ParamInfo noise(String group, String name) {
        return Param.in(group, "noise." + name).when(MODE.is("noise").or(VIEW.is("split")));
    }
}
