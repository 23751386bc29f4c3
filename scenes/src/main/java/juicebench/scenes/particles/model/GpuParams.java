package juicebench.scenes.particles.model;

import static juicebench.scenes.particles.model.EmitterParams.DRAWING;
import static juicebench.scenes.particles.model.EmitterParams.FAR;
import static juicebench.scenes.particles.model.EmitterParams.MORE_COLOUR;
import static juicebench.scenes.particles.model.EmitterParams.MORE_SCALE;
import static juicebench.scenes.particles.model.EmitterParams.SHAPE;
import static juicebench.scenes.particles.model.EmitterParams.SLOWING;
import static juicebench.scenes.particles.model.EmitterParams.STEERING;
import static juicebench.scenes.particles.model.EmitterParams.TIME;
import static juicebench.scenes.particles.model.EmitterParams.TURBULENCE;
import static juicebench.scenes.particles.model.EmitterParams.TURNING;
import static juicebench.scenes.particles.model.EmitterParams.in;
import static juicebench.scenes.particles.model.EmitterParams.number;
import static juicebench.scenes.particles.model.EmitterParams.ofForms;

import java.util.List;
import juicebench.scenes.godot.texture.CurveXyzTexture;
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
import juicebench.shaders.godot.Type;

/** What only a GPUParticles2D and its ParticleProcessMaterial have, or have in a way of their own. */
final class GpuParams {
    static final ToggleParam FLAT = in(
                    DRAWING, "particle_flag_disable_z", "Keeps all in the plane. Without it, the angle is ignored.")
            .label("Disable Z")
            .toggle(false);
    static final ScalarParam FLATNESS = in(DRAWING, "flatness", "Presses a spread in 3D towards the plane of x and z.")
            .when(values -> !values.get(FLAT))
            .scalar(0);
    static final ChoiceParam ORDER = EmitterParams.order().numbered(1, "index", "lifetime", "reverse_lifetime");

    static final TupleParam DIRECTION = triple(EmitterParams.direction(), 1, 0, 0, new Range(-1, 1));
    static final TupleParam GRAVITY = triple(EmitterParams.gravity(), 0, -9.8, 0, new Range(-1000, 1000));
    static final VaryingParams SCALE = EmitterParams.scale("scale").curved(CurveXyzTexture.LEVEL);

    static final TupleParam EXTENTS = triple(EmitterParams.extents("box"), 1, 1, 1, new Range(0, 400));
    static final ScalarParam INNER_RADIUS = EmitterParams.innerRadius(0);
    static final ScalarParam RING_HEIGHT = EmitterParams.length("emission_ring_height", "Along its axis.", 1, "ring");
    static final ScalarParam CONE_ANGLE = ofForms("emission_ring_cone_angle", "At 90 its sides are straight.", "ring")
            .unit("°")
            .scalar(90)
            .slider(0, 90);
    static final TupleParam RING_AXIS =
            triple(ofForms("emission_ring_axis", "Along z, it faces you.", "ring"), 0, 0, 1, new Range(-1, 1));
    static final TupleParam SHAPE_OFFSET = triple(
            in(SHAPE, "emission_shape_offset", "Moves the shape.")
                    .label("Offset")
                    .unit("px"),
            0,
            0,
            0,
            new Range(-200, 200));
    static final TupleParam SHAPE_SCALE =
            triple(in(SHAPE, "emission_shape_scale", "Stretches the shape.").label("Scale"), 1, 1, 1, new Range(0, 4));

    static final CountParam FIXED_FPS = EmitterParams.fixedFps(30);
    static final ToggleParam INTERPOLATES = in(TIME, "interpolate", "Whether particles glide on between fixed steps.")
            .toggle(true);
    static final ScalarParam AMOUNT_RATIO =
            in(TIME, "amount_ratio", "The share of births that take place.").scalar(1);
    static final ScalarParam TOWARDS_END = in(
                    TIME, "interp_to_end", "The share of its remaining life that each step also takes.")
            .scalar(0);

    static final ToggleParam TURNS_ABOUT_Y = in(TURNING, "particle_flag_rotate_y", "In 3D, the angle turns it about y.")
            .label("Rotate Y")
            .when(values -> !values.get(FLAT))
            .toggle(false);
    static final ToggleParam FRICTION = in(
                    SLOWING, "particle_flag_damping_as_friction", "The faster it goes, the more it loses.")
            .label("As friction")
            .toggle(false);

    static final VaryingParams OUTWARD = VaryingParams.of(
                    in(STEERING, "radial_velocity", "Away from the pivot.").unit("px/s"), 0, -600, 600)
            .curved();
    static final TupleParam PIVOT = triple(
            in(STEERING, "velocity_pivot", "What the radial velocity counts from.")
                    .unit("px"),
            0,
            0,
            0,
            new Range(-200, 200));
    static final VaryingParams DIRECTIONAL = VaryingParams.of(
                    in(STEERING, "directional_velocity", "Times its three curves, along x, y and z.")
                            .unit("px/s"),
                    1,
                    -600,
                    600)
            .with(in(STEERING, "directional_velocity_curve", "Without these there is no directional velocity.")
                    .picture(Art.NONE, CurveXyzTexture.LEVEL)
                    .overLife());
    static final PictureParam LIMIT =
            VaryingParams.curve(in(STEERING, "velocity_limit_curve", "The highest speed over its life, in px/s."));
    static final ScalarParam INHERITED = number(
            in(STEERING, "inherit_velocity_ratio", "The share of the emitter's velocity that it starts with."),
            0,
            0,
            1);

    static final PictureParam ALPHA =
            VaryingParams.curve(in(MORE_COLOUR, "alpha_curve", "Multiplies its alpha over its life."));
    static final PictureParam EMISSION =
            VaryingParams.curve(in(MORE_COLOUR, "emission_curve", "Its colour is multiplied by 1 and this."));
    static final VaryingParams SCALE_BY_SPEED = VaryingParams.of(
                    in(MORE_SCALE, "scale_over_velocity", "Their difference is the speed at its curve's end.")
                            .unit("px/s"),
                    0,
                    0,
                    600)
            .with(VaryingParams.curve(
                    in(MORE_SCALE, "scale_over_velocity_curve", "Multiplies the scale by its speed."),
                    CurveXyzTexture.LEVEL));

    static final ToggleParam SWIRLS = in(
                    TURBULENCE, "turbulence_enabled", "Bends each particle along a swirling field.")
            .label("Enabled")
            .toggle(false);
    static final ScalarParam NOISE_STRENGTH =
            number(swirl("noise_strength", "Above 1 the field is coarser."), 1, 0, 20);
    static final ScalarParam NOISE_SCALE = swirl("noise_scale", "A higher one gives larger swirls.")
            .scalar(9)
            .slider(0, 10)
            .limits(0, FAR);
    static final TupleParam NOISE_SPEED =
            triple(swirl("noise_speed", "How fast the field drifts."), 0, 0, 0, new Range(-4, 4));
    static final ScalarParam NOISE_CHURN =
            number(swirl("noise_speed_random", "How fast the field changes."), 0.2, 0, 4);
    static final VaryingParams INFLUENCE = VaryingParams.of(
                    swirl("influence", "The share of its velocity that each step replaces."), 0.1, 0, 1)
            .with(VaryingParams.curve(swirl("influence_over_life", "Multiplies the influence.")));
    static final VaryingParams DISPLACEMENT = VaryingParams.of(
            swirl("initial_displacement", "How far along the field it is born.").unit("px"), 0, -100, 100);

    private GpuParams() {}

    private static ParamInfo swirl(String name, String help) {
        return in(TURBULENCE, "turbulence_" + name, help)
                .label(Param.in("", name).label())
                .when(SWIRLS);
    }

    private static TupleParam triple(ParamInfo info, double x, double y, double z, Range slider) {
        return new TupleParam(info, List.of(x, y, z), Type.VEC3, false, slider, new Range(-FAR, FAR));
    }
}
