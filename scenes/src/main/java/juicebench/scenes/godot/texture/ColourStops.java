package juicebench.scenes.godot.texture;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import juicebench.effects.curve.ColourRamp;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The points of a Gradient, with their colours as exact as the file has them. */
record ColourStops(List<Stop> stops) {
    static final ColourStops BLACK_TO_WHITE = new ColourStops(
            List.of(new Stop(0, List.of(0.0, 0.0, 0.0, 1.0)), new Stop(1, List.of(1.0, 1.0, 1.0, 1.0))));

    // Björn Ottosson's Oklab blends the cube roots of these cone responses. Its last step is linear, so it changes no
    // blend.
    private static final Matrix3dc TO_CONES = new Matrix3d(
            0.4122214708,
            0.2119034982,
            0.0883024619,
            0.5363325363,
            0.6806995451,
            0.2817188376,
            0.0514459929,
            0.1073969566,
            0.6299787005);
    private static final Matrix3dc FROM_CONES = TO_CONES.invert(new Matrix3d());

    record Stop(double offset, List<Double> rgba) {
        ColourRamp.Stop shown() {
            return new ColourRamp.Stop(Range.UNIT.clamp(offset), Colours.argb(rgba));
        }
    }

    ColourStops {
        stops = stops.stream().sorted(Comparator.comparingDouble(Stop::offset)).toList();
    }

    /** From a resource's properties. What they leave out stays as it is. */
    ColourStops reading(Function<String, Variant> property) {
        List<Double> offsets = Variant.numbersOf(
                property.apply("offsets") instanceof Variant.Call given
                        ? given
                        : written().get("offsets"));
        List<Double> colours = Variant.numbersOf(
                property.apply("colors") instanceof Variant.Call given
                        ? given
                        : written().get("colors"));
        return new ColourStops(IntStream.range(0, Math.min(offsets.size(), colours.size() / 4))
                .mapToObj(i -> new Stop(offsets.get(i), colours.subList(4 * i, 4 * i + 4)))
                .toList());
    }

    Map<String, Variant> written() {
        Map<String, Variant> properties = new LinkedHashMap<>();
        properties.put(
                "offsets",
                Variant.call(
                        "PackedFloat32Array", stops.stream().map(Stop::offset).toList()));
        properties.put(
                "colors",
                Variant.call(
                        "PackedColorArray",
                        stops.stream().flatMap(stop -> stop.rgba().stream()).toList()));
        return properties;
    }

    ColourRamp shown() {
        return stops.isEmpty()
                ? ColourRamp.solid(0xff000000)
                : new ColourRamp(stops.stream().map(Stop::shown).toList());
    }

    /** A colour that the sheet shows unchanged keeps its exact numbers, which may pass 1. */
    ColourStops edited(ColourRamp ramp) {
        return new ColourStops(ramp.stops().stream()
                .map(edited -> stops.stream()
                        .filter(own -> own.shown().equals(edited))
                        .findFirst()
                        .orElseGet(() -> new Stop(
                                edited.position(),
                                stops.stream()
                                        .map(Stop::rgba)
                                        .filter(rgba -> Colours.argb(rgba) == edited.colour())
                                        .findFirst()
                                        .orElseGet(() -> Colours.channels(edited.colour(), 4).stream()
                                                .map(channel -> Numbers.snap(channel, 1e-6))
                                                .toList()))))
                .toList());
    }

    /** {@code mode} is linear, constant or cubic, and {@code space} is sRGB, linear sRGB or Oklab, each counted from 0. */
    Sampler sampler(int mode, int space) {
        return new Sampler(
                this, stops.stream().map(stop -> into(space, stop.rgba())).toList(), mode, space);
    }

    record Sampler(ColourStops of, List<Vector4d> inSpace, int mode, int space) {
        /** Red, green, blue and alpha, as x, y, z and w. */
        Vector4d at(double offset) {
            List<Stop> stops = of.stops();
            int next = 0;
            while (next < stops.size() && (float) stops.get(next).offset() <= (float) offset) {
                next++;
            }
            if (stops.isEmpty()) {
                return new Vector4d(0, 0, 0, 1);
            } else if (next == 0 || next == stops.size() || mode == 1) {
                return into(0, stops.get(Math.max(0, next - 1)).rgba());
            }
            double t = (offset - stops.get(next - 1).offset())
                    / (stops.get(next).offset() - stops.get(next - 1).offset());
            double[] weights = mode == 2 ? catmullRom(t) : new double[] {0, 1 - t, t, 0};
            Vector4d blend = new Vector4d(0);
            for (int i = 0; i < 4; i++) {
                blend.fma(weights[i], inSpace.get(Math.max(0, Math.min(stops.size() - 1, next - 2 + i))));
            }
            return outOf(space, blend);
        }
    }

    /** How much each of four points in a row counts, between the middle two. */
    private static double[] catmullRom(double t) {
        return new double[] {
            t * ((2 - t) * t - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * ((4 - 3 * t) * t + 1) / 2, t * t * (t - 1) / 2
        };
    }

    private static Vector4d into(int space, List<Double> rgba) {
        Vector3d colour = new Vector3d(rgba.get(0), rgba.get(1), rgba.get(2));
        if (space > 0) {
            each(colour, level -> level < 0.04045 ? level / 12.92 : StrictMath.pow((level + 0.055) / 1.055, 2.4));
        }
        return new Vector4d(space == 2 ? each(TO_CONES.transform(colour), StrictMath::cbrt) : colour, rgba.get(3));
    }

    private static Vector4d outOf(int space, Vector4d blend) {
        Vector3d colour = new Vector3d(blend.x, blend.y, blend.z);
        if (space == 2) {
            FROM_CONES.transform(each(colour, root -> root * root * root));
        }
        return new Vector4d(
                space == 0
                        ? colour
                        : each(
                                colour,
                                light -> light < 0.0031308
                                        ? 12.92 * light
                                        : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055),
                blend.w);
    }

    private static Vector3d each(Vector3d colour, DoubleUnaryOperator change) {
        return colour.set(
                change.applyAsDouble(colour.x), change.applyAsDouble(colour.y), change.applyAsDouble(colour.z));
    }
}
