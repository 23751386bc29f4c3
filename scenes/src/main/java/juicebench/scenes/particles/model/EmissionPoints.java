package juicebench.scenes.particles.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import juicebench.effects.particles.EmissionShape;
import juicebench.effects.particles.LifeTable;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.StoredPicture;
import juicebench.scenes.param.BadValueException;

/** The points of an emission mask, as each kind stores them: in arrays, or in the pixels of three textures. */
public final class EmissionPoints {
    private static final int WIDTH = 2048;
    private static final Map<String, Integer> FLOATS_BY_FORMAT = Map.of("RGFloat", 2, "RGBFloat", 3, "RGBAFloat", 4);
    private static final List<String> ARRAYS = List.of("emission_points", "emission_normals", "emission_colors");
    private static final List<String> TEXTURES =
            List.of("emission_point_texture", "emission_normal_texture", "emission_color_texture");
    private static final String COUNT = "emission_point_count";

    private EmissionPoints() {}

    /** {@code property} gives those of the node, or of its ParticleProcessMaterial. */
    public static List<EmissionShape.Point> read(
            EmitterKind kind, Function<String, Variant> property, ResourceLoader loader)
            throws BadInputException, BadValueException {
        List<List<Double>> lists = new ArrayList<>();
        for (int i = 0; i < ARRAYS.size(); i++) {
            lists.add(
                    kind == EmitterKind.CPU
                            ? Variant.numbersOf(property.apply(ARRAYS.get(i)))
                            : pixels(property.apply(TEXTURES.get(i)), i < 2 ? 2 : 4, loader));
        }
        List<Double> places = lists.get(0);
        int count = Math.min(
                places.size() / 2,
                kind == EmitterKind.CPU ? places.size() : (int) Variant.numberOf(property.apply(COUNT), 1));
        boolean directed = lists.get(1).size() >= 2 * count;
        return IntStream.range(0, count)
                .mapToObj(i -> new EmissionShape.Point(
                        places.get(2 * i),
                        places.get(2 * i + 1),
                        directed ? lists.get(1).get(2 * i) : 1,
                        directed ? lists.get(1).get(2 * i + 1) : 0,
                        lists.get(2).size() >= 4 * count
                                ? LifeTables.colour(lists.get(2).subList(4 * i, 4 * i + 4))
                                : LifeTable.NONE))
                .collect(Collectors.toUnmodifiableList());
    }

    /** Gives them to the node, or to its ParticleProcessMaterial. */
    public static void write(Emitter emitter, GodotObject owner) {
        List<EmissionShape.Point> points = emitter.points();
        List<Function<EmissionShape.Point, DoubleStream>> parts = List.of(
                point -> DoubleStream.of(point.x(), point.y()),
                point -> DoubleStream.of(point.normalX(), point.normalY()),
                point -> IntStream.range(0, 4)
                        .mapToDouble(channel -> point.colour().at(0, channel)));
        for (int i = 0; !points.isEmpty() && i < (points.get(0).colour().isSet() ? 3 : 2); i++) {
            double[] numbers = points.stream().flatMapToDouble(parts.get(i)).toArray();
            if (emitter.kind() == EmitterKind.CPU) {
                owner.with(ARRAYS.get(i), Variant.call(i < 2 ? "PackedVector2Array" : "PackedColorArray", numbers));
            } else {
                owner.with(TEXTURES.get(i), texture(numbers, points.size())).with(COUNT, points.size());
            }
        }
    }

    /** So many numbers for each pixel. */
    private static List<Double> pixels(Variant texture, int wanted, ResourceLoader loader)
            throws BadInputException, BadValueException {
        if (texture.equals(Variant.Word.NULL)) {
            return List.of();
        }
        GodotObject image = loader.follow(loader.follow(texture).orElseThrow().get("image"))
                .orElseThrow(() -> new BadValueException("its points are not in an ImageTexture"));
        Map<String, Variant> data = Variant.fieldsOf(image.get("data"));
        String format = Variant.textOf(data.getOrDefault("format", Variant.Word.NULL));
        ByteBuffer bytes = ByteBuffer.wrap(StoredPicture.bytesOf(data.getOrDefault("data", Variant.Word.NULL)))
                .order(ByteOrder.LITTLE_ENDIAN);
        if (format.equals("RGBA8") && wanted == 4) {
            return IntStream.range(0, bytes.capacity())
                    .mapToObj(i -> Byte.toUnsignedInt(bytes.get(i)) / 255.0)
                    .toList();
        }
        int floats = FLOATS_BY_FORMAT.getOrDefault(format, 0);
        if (floats < wanted) {
            throw new BadValueException(
                    "its points are in an image of the format " + format + ", which cannot be read");
        }
        return IntStream.range(0, bytes.capacity() / Float.BYTES)
                .filter(i -> i % floats < wanted)
                .mapToObj(i -> (double) bytes.getFloat(Float.BYTES * i))
                .toList();
    }

    private static GodotObject texture(double[] numbers, int count) {
        int floats = numbers.length / count;
        int width = Math.min(WIDTH, count);
        int height = (count + width - 1) / width;
        ByteBuffer bytes =
                ByteBuffer.allocate(Float.BYTES * floats * width * height).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(numbers).forEach(number -> bytes.putFloat((float) number));
        Variant data = Variant.call(
                "PackedByteArray",
                IntStream.range(0, bytes.capacity())
                        .mapToObj(i -> Byte.toUnsignedInt(bytes.get(i)))
                        .toList());
        return GodotObject.resource(StoredPicture.TYPE)
                .with(
                        "image",
                        GodotObject.resource("Image")
                                .with(
                                        "data",
                                        new TreeMap<>(Map.of(
                                                "data",
                                                data,
                                                "format",
                                                floats == 2 ? "RGFloat" : "RGBAFloat",
                                                "width",
                                                width,
                                                "height",
                                                height,
                                                "mipmaps",
                                                false))));
    }
}
