package juicebench.app.preset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotResource;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;
import org.jspecify.annotations.Nullable;

/** The textures in a material, as our pictures. {@code caveat} hears of each that comes out differently. */
record MaterialTextures(GodotResource resource, Consumer<String> caveat) {
    private static final Path ANYWHERE = Path.of("");

    Art read(Object value) throws BadValueException {
        GodotResource.Section texture =
                resource.referredTo(value).orElseThrow(() -> new BadValueException("it is no texture"));
        Optional<Path> file = resource.fileOf(texture);
        if (file.isPresent()) {
            return picture(file.get());
        }
        return generated(texture);
    }

    private Art generated(GodotResource.Section texture) throws BadValueException {
        return switch (texture.type()) {
            case "NoiseTexture", "NoiseTexture2D" -> noise(texture);
            case "GradientTexture", "GradientTexture1D", "GradientTexture2D" -> gradient(texture);
            default ->
                throw new BadValueException(
                        "a " + texture.type() + " cannot be read; a PNG, a JPEG, noise and a gradient can");
        };
    }

    private Art picture(Path file) throws BadValueException {
        if (ShaderFiles.isResource(file.toString())) {
            try {
                GodotResource other = GodotResource.read(file);
                return new MaterialTextures(other, caveat)
                        .generated(new GodotResource.Section(
                                "resource", Map.of("type", other.type()), other.properties()));
            } catch (BadInputException e) {
                throw new BadValueException(String.valueOf(e.getMessage()));
            }
        } else if (!file.toString().matches("(?is).*\\.(png|jpe?g)")) {
            throw new BadValueException(file.getFileName() + " cannot be read; a PNG or a JPEG can");
        }
        Map<String, Object> imported = importSettings(file);
        Predicate<String> on = setting -> Set.of("true", "1.0").contains(String.valueOf(imported.get(setting)));
        boolean linear = !imported.containsKey("flags/filter") || on.test("flags/filter");
        return new Art.Own(
                file,
                Optional.of(new Sampling(
                        linear,
                        on.test("flags/mipmaps") || on.test("mipmaps/generate"),
                        on.test("flags/repeat") ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP)));
    }

    /** None where the picture has not been imported, which gives Godot's defaults. */
    private static Map<String, Object> importSettings(Path picture) {
        try {
            return GodotResource.read(picture.resolveSibling(picture.getFileName() + ".import"))
                    .section("params")
                    .map(GodotResource.Section::properties)
                    .orElse(Map.of());
        } catch (BadInputException notImported) {
            return Map.of();
        }
    }

    private Art noise(GodotResource.Section texture) throws BadValueException {
        GodotResource.Section noise = part(texture, "noise");
        boolean older = noise.type().equals("OpenSimplexNoise");
        double period = older ? noise.number("period", 64) : 1 / Math.abs(noise.number("frequency", 0.01));
        caveat.accept("our noise stands in for the " + texture.type()
                + ", with its period, octaves and seed but another pattern");
        return Generated.Noise.of(Values.NONE
                .with(
                        Generated.Noise.PERIOD,
                        Numbers.snap(
                                Generated.Noise.PERIOD
                                        .limits()
                                        .clamp(period * 512 / Math.max(1, texture.number("width", 512))),
                                0.1))
                .with(Generated.Noise.OCTAVES, (int) Generated.Noise.OCTAVES
                        .limits()
                        .clamp(older ? noise.number("octaves", 3) : noise.number("fractal_octaves", 5)))
                .with(Generated.Noise.SEED, (int) noise.number("seed", 0))
                .with(
                        Generated.Noise.NORMALIZE,
                        !older && !Objects.equals(texture.properties().get("normalize"), false)));
    }

    private Art gradient(GodotResource.Section texture) throws BadValueException {
        GodotResource.Section gradient = part(texture, "gradient");
        List<Double> offsets = numbers(gradient.properties().get("offsets"), List.of(0.0, 1.0));
        List<Double> colours =
                numbers(gradient.properties().get("colors"), List.of(0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0));
        List<?> stops = IntStream.range(0, Math.min(offsets.size(), colours.size() / 4))
                .mapToObj(i -> List.<Object>of(
                        offsets.get(i), ColourParam.format(ColourParam.argb(colours.subList(4 * i, 4 * i + 4)))))
                .toList();
        List<Double> from = numbers(texture.properties().get("fill_from"), List.of(0.0, 0.0));
        List<Double> to = numbers(texture.properties().get("fill_to"), List.of(1.0, 0.0));
        boolean down = from.size() == 2
                && to.size() == 2
                && Math.abs(to.get(1) - from.get(1)) > Math.abs(to.get(0) - from.get(0));
        String shape = texture.number("fill", 0) != 0 ? "radial" : down ? "down" : "across";
        if (!shape.equals("across")
                || !from.equals(List.of(0.0, 0.0))
                || !to.equals(List.of(1.0, 0.0))
                || gradient.number("interpolation_mode", 0) != 0) {
            caveat.accept("the gradient is drawn " + shape
                    + " over the whole picture and blends evenly; its fill points and interpolation are not read");
        }
        return Generated.Gradient.of(
                Values.NONE.read(Generated.Gradient.COLOURS, stops, ANYWHERE).with(Generated.Gradient.SHAPE, shape));
    }

    private GodotResource.Section part(GodotResource.Section texture, String property) throws BadValueException {
        return resource.referredTo(texture.properties().get(property))
                .filter(section -> section.kind().equals("sub_resource"))
                .orElseThrow(() -> new BadValueException(
                        "the " + property + " of its " + texture.type() + " is not in the same file"));
    }

    private static List<Double> numbers(@Nullable Object value, List<Double> otherwise) {
        return value instanceof GodotResource.Call call
                ? call.arguments().stream()
                        .filter(Double.class::isInstance)
                        .map(Double.class::cast)
                        .toList()
                : otherwise;
    }
}
