package juicebench.scenes.godot.texture;

import java.util.List;
import java.util.function.Predicate;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.VectorParam;

/** The properties of Godot's generated textures, with its defaults. A dot leads into a resource that the texture holds. */
final class TextureParams {
    static final CountParam NOISE_WIDTH = side("width", 512, 4096);
    static final CountParam NOISE_HEIGHT = side("height", 512, 4096);
    static final ToggleParam MIPMAPS =
            named("generate_mipmaps").label("Mipmaps").toggle(true);
    static final ToggleParam INVERT = named("invert").toggle(false);
    static final ToggleParam IN_3D = named("in_3d_space").label("In 3D space").toggle(false);
    static final ToggleParam NORMALIZE = named("normalize").toggle(true);
    static final ToggleParam SEAMLESS = named("seamless").toggle(false);
    static final ScalarParam SKIRT =
            named("seamless_blend_skirt").label("Blend skirt").when(SEAMLESS).scalar(0.1);
    static final ToggleParam NORMAL_MAP =
            named("as_normal_map").label("Normal map").toggle(false);
    static final ScalarParam BUMP =
            named("bump_strength").when(NORMAL_MAP).scalar(8).slider(0, 32).limits(-1e6, 1e6);
    /** No property of Godot's: it says whether the texture holds a gradient at all. */
    static final ToggleParam HAS_RAMP =
            named("has_color_ramp").label("Colour ramp").toggle(false);

    static final GradientParams RAMP = GradientParams.of("color_ramp", values -> values.get(HAS_RAMP));

    static final GradientParams GRADIENT = GradientParams.of("gradient", values -> true);
    static final CountParam STRIP_WIDTH = side("width", 256, 16_384);
    static final CountParam FILL_WIDTH = side("width", 64, 4096);
    static final CountParam FILL_HEIGHT = side("height", 64, 4096);
    static final ToggleParam HDR = named("use_hdr").label("HDR").toggle(false);
    static final ChoiceParam FILL = named("fill").numbered(0, "linear", "radial", "square");
    static final VectorParam FROM = named("fill_from").vector(0, 0).limits(-1e6, 1e6);
    static final VectorParam TO = named("fill_to").vector(1, 0).limits(-1e6, 1e6);
    static final ChoiceParam REPEAT = named("repeat").numbered(0, "none", "repeat", "mirror");

    static final CurveParam CURVE = named("curve").curve(CurvePoints.RISING.shown());
    static final CountParam BAKING =
            named("curve.bake_resolution").label("Samples").count(100, 1, 1000);
    static final ChoiceParam CHANNELS = named("texture_mode").label("Channels").numbered(0, "rgb", "red");

    record GradientParams(RampParam stops, ChoiceParam mode, ChoiceParam space) {
        static GradientParams of(String property, Predicate<ValueLookup> applies) {
            return new GradientParams(
                    named(property).when(applies).ramp(ColourStops.BLACK_TO_WHITE.shown()),
                    named(property + ".interpolation_mode")
                            .label("Blend")
                            .when(applies)
                            .numbered(0, "linear", "constant", "cubic"),
                    named(property + ".interpolation_color_space")
                            .label("Colour space")
                            .when(applies)
                            .numbered(0, "sRGB", "linear_sRGB", "Oklab"));
        }

        List<Param<?>> all() {
            return List.of(stops, mode, space);
        }
    }

    private TextureParams() {}

    private static ParamInfo named(String property) {
        return Param.in("", property);
    }

    private static CountParam side(String property, int initial, int most) {
        return new CountParam(named(property).unit("px"), initial, new Range(1, 1024), new Range(1, most));
    }
}
