package juicebench.scenes.particles.model;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.godot.texture.CurveXyzTexture;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.particles.art.ParticleArt;
import juicebench.shaders.godot.Type;

/** The properties that both kinds of emitter have, under Godot's names and with its defaults. */
public final class EmitterParams {
    public static final int MOST_PARTICLES = 100_000;

    static final String EMITTER = "Emitter";
    static final String LAUNCH = "Launch";
    static final String LOOK = "Scale and colour";
    static final String SHAPE = "Emission shape";
    static final String TIME = "Time";
    static final String TURNING = "Angle and spin";
    static final String SLOWING = "Damping";
    static final String FORCES = "Acceleration";
    static final String STEERING = "Orbit and steering";
    static final String MORE_COLOUR = "Hue and fading";
    static final String MORE_SCALE = "Stretch";
    static final String FLIPBOOK = "Flipbook";
    static final String TURBULENCE = "Turbulence";
    static final String DRAWING = "Drawing";
    /** In the sheet's order. */
    static final List<String> GROUPS = List.of(
            EMITTER,
            LAUNCH,
            LOOK,
            SHAPE,
            TIME,
            TURNING,
            SLOWING,
            FORCES,
            STEERING,
            MORE_COLOUR,
            MORE_SCALE,
            FLIPBOOK,
            TURBULENCE,
            DRAWING);

    static final double FAR = 1e6;

    public static final CountParam AMOUNT = new CountParam(
            in(EMITTER, "amount", "How many particles are born in one lifetime."),
            8,
            new Range(1, 2000),
            new Range(1, MOST_PARTICLES));
    public static final ScalarParam LIFETIME = in(EMITTER, "lifetime", "How long a particle lives.")
            .unit("s")
            .scalar(1)
            .slider(0.05, 5)
            .limits(0.001, 3600);
    public static final ToggleParam ONE_SHOT = in(
                    EMITTER, "one_shot", "Whether it stops after one lifetime's particles.")
            .toggle(false);
    public static final ScalarParam EXPLOSIVENESS = in(
                    EMITTER, "explosiveness", "At 0 it is an even stream, and at 1 all are born at once.")
            .scalar(0);
    public static final PictureParam TEXTURE = in(
                    EMITTER, "texture", "A particle's picture. With none, it is one pixel.")
            .picture(Stream.of(
                            List.of(Art.NONE),
                            ParticleArt.ALL,
                            ShaderParams.FOR_SAMPLERS.subList(1, ShaderParams.FOR_SAMPLERS.size()))
                    .flatMap(List::stream)
                    .toArray(Art[]::new))
            .forSampler();

    public static final ScalarParam SPREAD = number(
            in(LAUNCH, "spread", "The most that a heading differs from the direction.")
                    .unit("°"),
            45,
            0,
            180);
    public static final VaryingParams SPEED = VaryingParams.of(
            in(LAUNCH, "initial_velocity", "How fast a particle sets out.").unit("px/s"), 0, 0, 600);

    public static final TupleParam COLOUR = new TupleParam(
            in(LOOK, "color", "Multiplies the picture."),
            List.of(1.0, 1.0, 1.0, 1.0),
            Type.VEC4,
            true,
            Range.UNIT,
            new Range(-FAR, FAR));
    public static final PictureParam RAMP = ramp(in(LOOK, "color_ramp", "Multiplies the colour from birth to death."));

    public static final ChoiceParam CPU_FORM = form("rectangle");
    public static final ChoiceParam GPU_FORM = form("box");
    public static final ScalarParam RADIUS =
            length("emission_sphere_radius", "The sphere's.", 1, "sphere", "sphere_surface");
    public static final ScalarParam RING_RADIUS = length("emission_ring_radius", "To its outer edge.", 1, "ring");

    public static final ToggleParam EMITTING =
            in(TIME, "emitting", "Whether it runs when its scene starts.").toggle(true);
    public static final ScalarParam PREPROCESS = in(TIME, "preprocess", "How long it has already run when it starts.")
            .unit("s")
            .scalar(0)
            .slider(0, 10)
            .limits(0, 600);
    public static final ScalarParam SPEED_SCALE = in(TIME, "speed_scale", "How fast its time runs.")
            .unit("x")
            .scalar(1)
            .slider(0, 4)
            .limits(0, 1000);
    static final ScalarParam RANDOMNESS = in(TIME, "randomness", "How far a birth may slip towards the next.")
            .scalar(0)
            .limits(-FAR, FAR);
    static final ScalarParam LIFETIME_RANDOMNESS = in(
                    TIME, "lifetime_randomness", "The share of a life that chance may take away.")
            .scalar(0);
    static final ToggleParam FRACTIONAL_DELTA = in(
                    TIME, "fract_delta", "Whether a particle's first step lasts only from its birth.")
            .toggle(true);

    static final VaryingParams ANGLE = VaryingParams.of(
                    in(TURNING, "angle", "At birth, anticlockwise.").unit("°"), 0, -360, 360)
            .curved();
    static final VaryingParams SPIN = VaryingParams.of(
                    in(TURNING, "angular_velocity", "Anticlockwise.").unit("°/s"), 0, -720, 720)
            .curved();
    static final ToggleParam ALIGNS_Y = in(
                    TURNING, "particle_flag_align_y", "Turns the picture's y axis along its way.")
            .label("Align Y")
            .toggle(false);

    static final VaryingParams DAMPING = force(SLOWING, "damping", "The speed that it loses in a second.", 0);
    static final VaryingParams LINEAR = force(FORCES, "linear_accel", "Along its way.", -600);
    static final VaryingParams RADIAL = force(FORCES, "radial_accel", "Away from the emitter.", -600);
    static final VaryingParams TANGENTIAL = force(FORCES, "tangential_accel", "Clockwise round the emitter.", -600);
    static final VaryingParams ORBIT = VaryingParams.of(
                    in(STEERING, "orbit_velocity", "Turns round the emitter in a second, anticlockwise.")
                            .unit("/s"),
                    0,
                    -2,
                    2)
            .curved(CurveXyzTexture.LEVEL);

    static final PictureParam INITIAL_RAMP =
            ramp(in(MORE_COLOUR, "color_initial_ramp", "Each particle takes one colour of it, at random."));
    static final VaryingParams HUE = VaryingParams.of(
                    in(MORE_COLOUR, "hue_variation", "In whole turns. A CPUParticles2D heeds it only with a curve."),
                    0,
                    -1,
                    1)
            .curved();

    public static final ToggleParam HAS_FRAMES = in(
                    FLIPBOOK, "particles_animation", "Whether the picture is a sheet of frames.")
            .label("Frames")
            .toggle(false);
    public static final CountParam COLUMNS = frames("particles_anim_h_frames", "Frames across");
    public static final CountParam ROWS = frames("particles_anim_v_frames", "Frames down");
    public static final ToggleParam FRAMES_LOOP = in(
                    FLIPBOOK, "particles_anim_loop", "Whether the last frame leads to the first.")
            .label("Loop")
            .when(HAS_FRAMES)
            .toggle(false);
    static final VaryingParams FRAME_SPEED = VaryingParams.of(
                    in(FLIPBOOK, "anim_speed", "How often the frames play in a life."), 0, 0, 8)
            .curved();
    static final VaryingParams FRAME_OFFSET = VaryingParams.of(
                    in(FLIPBOOK, "anim_offset", "Where among the frames it starts, as a share."), 0, 0, 1)
            .curved();

    public static final ChoiceParam BLEND = in(
                    DRAWING, "blend_mode", "How it meets what is behind it. Add makes light.")
            .numbered(0, "mix", "add", "sub", "mul", "premul_alpha");
    public static final ChoiceParam LIGHTING = in(
                    DRAWING, "light_mode", "Unshaded ignores lights and a CanvasModulate.")
            .numbered(0, "normal", "unshaded", "light_only");
    public static final ToggleParam LOCAL = in(
                    DRAWING, "local_coords", "Whether its particles move with it, and leave no wake.")
            .toggle(false);

    /** Those of a CanvasItemMaterial. */
    public static final List<Param<?>> OF_CANVAS_MATERIAL =
            List.of(HAS_FRAMES, COLUMNS, ROWS, FRAMES_LOOP, BLEND, LIGHTING);

    private EmitterParams() {}

    static ParamInfo in(String group, String property, String help) {
        return Param.in(group, property).help(help);
    }

    static ScalarParam number(ParamInfo info, double initial, double min, double max) {
        return info.scalar(initial).slider(min, max).limits(-FAR, FAR);
    }

    /** Of the emission shape. It counts only with one of these forms. */
    static ParamInfo ofForms(String property, String help, String... forms) {
        String label = property.replaceFirst("^emission_(sphere_|ring_|rect_|box_)?", "");
        return in(SHAPE, property, help)
                .label(Param.in("", label).label())
                .when(values -> List.of(forms).contains(values.get(CPU_FORM)));
    }

    static ScalarParam length(String property, String help, double initial, String... forms) {
        return number(ofForms(property, help, forms).unit("px"), initial, 0, 200);
    }

    static ParamInfo direction() {
        return in(LAUNCH, "direction", "Which way particles set out. Its length does not count.");
    }

    static ParamInfo gravity() {
        return in(LAUNCH, "gravity", "A steady pull, with y down.").unit("px/s²");
    }

    static ParamInfo extents(String form) {
        return ofForms("emission_" + form + "_extents", "Half of each side.", "rectangle", "box")
                .unit("px");
    }

    static ScalarParam innerRadius(double initial) {
        return length("emission_ring_inner_radius", "Of its hole.", initial, "ring");
    }

    static CountParam fixedFps(int initial) {
        return new CountParam(
                in(TIME, "fixed_fps", "Its steps in a second. At 0 it takes one in each frame.")
                        .label("Fixed FPS"),
                initial,
                new Range(0, 120),
                new Range(0, 1000));
    }

    static ParamInfo order() {
        return in(DRAWING, "draw_order", "Lifetime puts the youngest in front.");
    }

    static VaryingParams scale(String property) {
        return VaryingParams.of(in(LOOK, property, "Times the picture's size.").unit("x"), 1, 0, 8);
    }

    private static VaryingParams force(String group, String property, String help, double least) {
        return VaryingParams.of(in(group, property, help).unit("px/s²"), 0, least, 600)
                .curved();
    }

    private static ChoiceParam form(String box) {
        return in(SHAPE, "emission_shape", "Where particles are born. Points come with a file.")
                .label("Shape")
                .numbered(0, "point", "sphere", "sphere_surface", box, "points", "directed_points", "ring");
    }

    private static PictureParam ramp(ParamInfo info) {
        return info.picture(Art.NONE, GodotTexture.FADING_RAMP).overLife();
    }

    private static CountParam frames(String property, String label) {
        return new CountParam(
                in(FLIPBOOK, property, "Of the sheet.").label(label).when(HAS_FRAMES),
                1,
                new Range(1, 16),
                new Range(1, 16_384));
    }
}
