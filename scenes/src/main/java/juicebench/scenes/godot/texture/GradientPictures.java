package juicebench.scenes.godot.texture;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.particles.LifeTable;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import org.joml.Vector4d;

/** Draws Godot's gradient and curve textures. */
final class GradientPictures {
    private GradientPictures() {}

    static ColourStops.Sampler sampler(TextureParams.GradientParams params, Values values, ColourStops stops) {
        return stops.sampler(params.mode().numberIn(values), params.space().numberIn(values));
    }

    static Bitmap strip(Values values, ColourStops stops) {
        int width = values.get(TextureParams.STRIP_WIDTH);
        ColourStops.Sampler colours = sampler(TextureParams.GRADIENT, values, stops);
        return picture(width, 1, values.get(TextureParams.HDR), pixel -> colours.at(share(pixel, width)));
    }

    static Bitmap filled(Values values, ColourStops stops, int shrink) {
        int width = Math.max(1, values.get(TextureParams.FILL_WIDTH) / shrink);
        int height = Math.max(1, values.get(TextureParams.FILL_HEIGHT) / shrink);
        ColourStops.Sampler colours = sampler(TextureParams.GRADIENT, values, stops);
        Vec from = values.get(TextureParams.FROM);
        Vec whole = values.get(TextureParams.TO).minus(from);
        String fill = values.get(TextureParams.FILL);
        String repeat = values.get(TextureParams.REPEAT);
        return picture(width, height, values.get(TextureParams.HDR), pixel -> {
            Vec way = new Vec(share(pixel % width, width), share(pixel / width, height)).minus(from);
            double offset = whole.length() == 0
                    ? 0
                    : switch (fill) {
                        case "linear" -> way.dot(whole) / whole.dot(whole);
                        case "radial" -> way.length() / whole.length();
                        default ->
                            Math.max(Math.abs(way.x()), Math.abs(way.y()))
                                    / Math.max(Math.abs(whole.x()), Math.abs(whole.y()));
                    };
            return colours.at(
                    switch (repeat) {
                        case "none" -> Range.UNIT.clamp(offset);
                        case "repeat" -> offset - Math.floor(offset);
                        default -> 1 - Math.abs(Math.abs(offset) % 2 - 1);
                    });
        });
    }

    static Bitmap curve(Values values, CurvePoints points) {
        int width = values.get(TextureParams.STRIP_WIDTH);
        DoubleUnaryOperator curve = points.baked(values.get(TextureParams.BAKING));
        double others = TextureParams.CHANNELS.is("red").test(values) ? 0 : 1;
        return picture(width, 1, true, pixel -> {
            double height = curve.applyAsDouble((double) pixel / width);
            return new Vector4d(height, others * height, others * height, 1);
        });
    }

    static LifeTable table(CurvePoints points, int samples) {
        CubicCurve curve = points.curve();
        return LifeTable.of(channels(samples, sample -> new Vector4d(curve.at(share(sample, samples)))));
    }

    static LifeTable table(Values values, ColourStops stops, int samples) {
        ColourStops.Sampler colours = sampler(TextureParams.GRADIENT, values, stops);
        if (!TextureParams.GRADIENT.mode().is("constant").test(values)
                || stops.stops().isEmpty()) {
            return LifeTable.of(channels(samples, sample -> colours.at(share(sample, samples))));
        }
        float[] starts = new float[stops.stops().size()];
        IntStream.range(0, starts.length)
                .forEach(i -> starts[i] = (float) stops.stops().get(i).offset());
        return LifeTable.ofSteps(starts, channels(starts.length, stop -> colours.at(starts[stop])));
    }

    private static double share(int pixel, int of) {
        return (double) pixel / Math.max(1, of - 1);
    }

    private static Bitmap picture(int width, int height, boolean unbounded, IntFunction<Vector4d> colourAt) {
        if (!unbounded) {
            return Bitmap.of(width, height, (x, y) -> {
                Vector4d colour = colourAt.apply(y * width + x);
                return Bitmap.packed((float) colour.x, (float) colour.y, (float) colour.z, (float) colour.w);
            });
        }
        return Bitmap.unbounded(width, height, channels(width * height, colourAt));
    }

    private static float[] channels(int pixels, IntFunction<Vector4d> colourAt) {
        float[] rgba = new float[4 * pixels];
        for (int pixel = 0; pixel < pixels; pixel++) {
            Vector4d colour = colourAt.apply(pixel);
            for (int channel = 0; channel < 4; channel++) {
                rgba[4 * pixel + channel] = (float) colour.get(channel);
            }
        }
        return rgba;
    }
}
