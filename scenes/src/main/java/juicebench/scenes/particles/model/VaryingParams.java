package juicebench.scenes.particles.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.Strings;

/** One of Godot's quantities that each particle draws between NAME_min and NAME_max. */
public record VaryingParams(ScalarParam min, ScalarParam max, Optional<PictureParam> curve) {
    private static final double FAR = 1e6;

    /** {@code info} has the name without its ending. The slider goes from {@code least} to {@code most}. */
    static VaryingParams of(ParamInfo info, double initial, double least, double most) {
        Function<String, ScalarParam> end = ending -> named(info, ending)
                .help(info.help())
                .unit(info.unit())
                .scalar(initial)
                .slider(least, most)
                .limits(-FAR, FAR);
        return new VaryingParams(end.apply("_min"), end.apply("_max"), Optional.empty());
    }

    /** A curve, as Godot starts it: 1 all through. */
    static PictureParam curve(ParamInfo info, Art... others) {
        return info.picture(ArrayUtils.addAll(new Art[] {Art.NONE, GodotTexture.LEVEL_CURVE}, others))
                .overLife();
    }

    /** With NAME_curve. */
    VaryingParams curved(Art... others) {
        String name = Strings.CS.removeEnd(min.name(), "_min");
        return with(curve(
                Param.in(min.info().group(), name + "_curve")
                        .help("Multiplies it over a particle's life.")
                        .when(min.info().applies()),
                others));
    }

    VaryingParams with(PictureParam other) {
        return new VaryingParams(min, max, Optional.of(other));
    }

    List<Param<?>> all() {
        return Stream.<Param<?>>concat(Stream.of(min, max), curve.stream()).toList();
    }

    /** As in Godot, an end pushes the other ahead of it. The upper one does if it is not as it was {@code before}. */
    Values ordered(Values values, Values before) {
        if (values.get(min) <= values.get(max)) {
            return values;
        }
        return values.get(max).equals(before.get(max))
                ? values.with(max, values.get(min))
                : values.with(min, values.get(max));
    }

    /** With both ends so many times as large. */
    public Values scaled(Values values, double factor) {
        return values.with(min, values.get(min) * factor).with(max, values.get(max) * factor);
    }

    private static ParamInfo named(ParamInfo info, String ending) {
        return Param.in(info.group(), info.name() + ending).when(info.applies());
    }
}
