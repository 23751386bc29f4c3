package juicebench.scenes.godot.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;

/** Godot's three curves in one texture, as its red, green and blue. */
public record CurveXyzTexture(List<GodotTexture> axes) implements Generated {
    static final String TYPE = "CurveXYZTexture";
    public static final CurveXyzTexture LEVEL = new CurveXyzTexture(Collections.nCopies(3, GodotTexture.LEVEL_CURVE));

    private static final List<CurveParam> CURVES = Stream.of("x", "y", "z")
            .map(axis -> Param.in("", "curve_" + axis).curve(CubicCurve.flat(1)))
            .toList();

    /** An axis with no curve is 0. */
    static CurveXyzTexture of(GodotObject resource, TextureReader textures)
            throws BadInputException, BadValueException {
        List<GodotTexture> axes = new ArrayList<>();
        for (CurveParam curve : CURVES) {
            axes.add((GodotTexture) textures.read(
                    GodotObject.resource(TextureKind.CURVED.type).with("curve", resource.get(curve.key()))));
        }
        return new CurveXyzTexture(List.copyOf(axes));
    }

    @Override
    public String name() {
        return TYPE;
    }

    @Override
    public List<Param<?>> parts() {
        return List.copyOf(CURVES);
    }

    @Override
    public Values values() {
        Values values = Values.NONE;
        for (int axis = 0; axis < axes.size(); axis++) {
            values = values.with(CURVES.get(axis), axes.get(axis).values().get(TextureParams.CURVE));
        }
        return values;
    }

    @Override
    public <T> CurveXyzTexture with(Param<T> part, T value) {
        int axis = parts().indexOf(part);
        return withAxis(axis, axes.get(axis).with(TextureParams.CURVE, (CubicCurve) value));
    }

    @Override
    public Range heightsOf(Param<?> part) {
        return axes.get(parts().indexOf(part)).heightsOf(TextureParams.CURVE);
    }

    @Override
    public Bitmap make(int shrink) {
        int width = TextureParams.STRIP_WIDTH.initial();
        float[] rgba = new float[4 * width];
        Arrays.fill(rgba, 1);
        for (int axis = 0; axis < axes.size(); axis++) {
            Bitmap row = axes.get(axis).make(shrink);
            for (int pixel = 0; pixel < width; pixel++) {
                rgba[4 * pixel + axis] = row.exactChannels().orElseThrow().get(4 * (pixel * row.width() / width));
            }
        }
        return Bitmap.unbounded(width, 1, rgba);
    }

    @Override
    public Object write() {
        Map<String, Object> plain = new LinkedHashMap<>(Map.of("type", TYPE));
        IntStream.range(0, axes.size())
                .forEach(
                        axis -> plain.put(CURVES.get(axis).key(), axes.get(axis).write()));
        return plain;
    }

    /** An axis is a CurveTexture, or just its points. */
    @Override
    public Generated reading(Map<?, ?> plain) throws BadValueException {
        CurveXyzTexture texture = LEVEL;
        for (Map.Entry<?, ?> field : plain.entrySet()) {
            int axis = CURVES.stream().map(Param::key).toList().indexOf(String.valueOf(field.getKey()));
            if (axis >= 0 && field.getValue() instanceof Map<?, ?> curve) {
                texture = texture.withAxis(axis, GodotTexture.LEVEL_CURVE.reading(curve));
            } else if (!field.getKey().equals("type")) {
                texture = (CurveXyzTexture) texture.withPart(String.valueOf(field.getKey()), field.getValue());
            }
        }
        return texture;
    }

    @Override
    public Sampling sampling() {
        return Sampling.LINEAR;
    }

    GodotObject resource() {
        GodotObject resource = GodotObject.resource(TYPE);
        IntStream.range(0, axes.size())
                .forEach(axis -> resource.with(
                        CURVES.get(axis).key(), axes.get(axis).resource().get("curve")));
        return resource;
    }

    private CurveXyzTexture withAxis(int axis, GodotTexture curve) {
        List<GodotTexture> changed = new ArrayList<>(axes);
        changed.set(axis, curve);
        return new CurveXyzTexture(List.copyOf(changed));
    }
}
