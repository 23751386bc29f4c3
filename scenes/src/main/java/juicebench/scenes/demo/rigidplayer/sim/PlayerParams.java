package juicebench.scenes.demo.rigidplayer.sim;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.effects.player.JumpSettings;
import juicebench.effects.player.PlayerSettings;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;

/** The controller, the rules of its integrator, and how it feels. */
public final class PlayerParams {
    public static final ChoiceParam CONTROLLER = Param.in("Player", "controller")
            .help("The kind of body. Switch it while you play.")
            .choice("rigid", "kinematic", "kinematic_heavy", "plain");
    public static final Predicate<ValueLookup> RIGID = CONTROLLER.is("rigid");
    static final Predicate<ValueLookup> PLAIN = CONTROLLER.is("plain");
    static final Predicate<ValueLookup> HEAVY = CONTROLLER.is("kinematic_heavy");
    static final Predicate<ValueLookup> DYNAMIC = RIGID.or(PLAIN);

    public static final ChoiceParam WORKAROUND = Param.in("Player", "kinematic.workaround")
            .when(CONTROLLER.is("kinematic"))
            .help("The author's two patches: keep pressing on the floor, or press and stick to it.")
            .choice("none", "keep_gravity", "snap");
    public static final ChoiceParam START = Param.in("Player", "start")
            .label("Drop on")
            .help("Where the player starts. Changing it drops them there at once, and Restart repeats the drop.")
            .choice(Stream.of(DropSpot.values()).map(DropSpot::key).toArray(String[]::new));

    public static final ToggleParam LOCK_ROTATION = rule("lock_rotation", "Allows no pitch or roll.");
    public static final ToggleParam OVERRIDE_VELOCITY =
            rule("override_velocity", "Sets the horizontal velocity to the input's, and keeps the vertical one.");
    public static final ToggleParam FACE_MOVEMENT = rule("face_movement", "Turns the body towards the input.");
    public static final ToggleParam LOW_FRICTION =
            rule("low_friction", "Keeps friction tiny, so that walls never catch the body.");
    static final ToggleParam EXTRA_GRAVITY = rule("extra_gravity", "Scales gravity up, for an arcade jump.");
    static final ToggleParam RIDE_PLATFORMS =
            rule("ride_platforms", "Adds the velocity of the body underfoot.").when(OVERRIDE_VELOCITY);
    public static final ChoiceParam VIEW = Param.in(ParamInfo.STEPS, "view")
            .help("The lit yard, each of its two textures alone, its two UV sets, what collides, or the player alone.")
            .choice("lit", "palette", "occlusion", "uvs", "colliders", "player");

    private static final Predicate<ValueLookup> SCALES_GRAVITY =
            DYNAMIC.negate().or(RIGID.and(values -> values.get(EXTRA_GRAVITY)));

    static final ScalarParam WALK_SPEED = Param.in("Feel", "walk_speed")
            .unit("m/s")
            .help("How fast the player walks.")
            .scalar(5.5)
            .slider(1, 12);
    static final ScalarParam JUMP_HEIGHT = Param.in("Feel", "jump_height")
            .unit("m")
            .help("How high a jump peaks, whatever the gravity.")
            .scalar(1.6)
            .slider(0.2, 5);
    static final ScalarParam GRAVITY_SCALE = Param.in("Feel", "gravity_scale")
            .given()
            .unit("x")
            .when(SCALES_GRAVITY)
            .help("Multiplies gravity, for the player alone.")
            .scalar(4)
            .slider(0.2, 8);
    static final ScalarParam TURN_RATE = Param.in("Feel", "turn_rate")
            .unit("°/s")
            .when(DYNAMIC.negate().or(RIGID.and(values -> values.get(FACE_MOVEMENT))))
            .help("How fast the body turns towards the input.")
            .scalar(900)
            .slider(60, 2000);
    static final ScalarParam COYOTE_TIME = Param.in("Feel", "coyote_time")
            .unit("s")
            .help("How long after walking off a ledge a jump still works.")
            .scalar(0.1)
            .slider(0, 0.4);
    static final ScalarParam JUMP_BUFFER = Param.in("Feel", "jump_buffer")
            .unit("s")
            .help("How long a press waits for the landing.")
            .scalar(0.12)
            .slider(0, 0.4);
    public static final ScalarParam FRICTION = Param.in("Feel", "friction")
            .when(RIGID)
            .when(LOW_FRICTION)
            .help("Of the body. The velocity rule presses it hard into a wall, so even 0.05 slows a fall there.")
            .scalar(0.001)
            .slider(0, 0.05)
            .limits(0, 1);
    public static final ScalarParam MASS = Param.in("Feel", "mass")
            .unit("kg")
            .when(DYNAMIC)
            .help("Against a plank of 120 kg, a hanging platform of 260 and crates of 12.")
            .scalar(40)
            .slider(2, 150);

    public static final List<Param<?>> ALL = List.of(
            CONTROLLER,
            WORKAROUND,
            START,
            LOCK_ROTATION,
            OVERRIDE_VELOCITY,
            FACE_MOVEMENT,
            LOW_FRICTION,
            EXTRA_GRAVITY,
            RIDE_PLATFORMS,
            VIEW,
            WALK_SPEED,
            JUMP_HEIGHT,
            GRAVITY_SCALE,
            TURN_RATE,
            COYOTE_TIME,
            JUMP_BUFFER,
            FRICTION,
            MASS);

    private PlayerParams() {}

    private static ToggleParam rule(String name, String help) {
        return Param.step(name, help).info().when(RIGID).toggle(true);
    }

    public static PlayerSettings player(Values values) {
        return new PlayerSettings(
                values.get(WALK_SPEED),
                World.GRAVITY * (SCALES_GRAVITY.test(values) ? values.get(GRAVITY_SCALE) : 1),
                values.get(TURN_RATE),
                !RIGID.test(values) || values.get(RIDE_PLATFORMS));
    }

    public static JumpSettings jump(Values values) {
        return new JumpSettings(values.get(JUMP_HEIGHT), values.get(COYOTE_TIME), values.get(JUMP_BUFFER));
    }
}
