package juicebench.scenes.usershader;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ResourceFile;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Sampling;

/** The textures in a material, as our pictures. {@code caveat} hears of each that comes out differently. */
record MaterialTextures(ResourceFile source, Consumer<String> caveat) {
    private static final Path ANYWHERE = Path.of("");

    Art read(Variant value) throws BadValueException {
        if (value instanceof Variant.Link link) {
            return picture(source.fileOf(link));
        } else if (value instanceof GodotObject texture) {
            return generated(texture);
        }
        throw new BadValueException("it is no texture");
    }

    private Art generated(GodotObject texture) throws BadValueException {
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
                return generated(ResourceFile.read(file).resource());
            } catch (BadInputException e) {
                throw new BadValueException(String.valueOf(e.getMessage()));
            }
        } else if (!file.toString().matches("(?is).*\\.(png|jpe?g)")) {
            throw new BadValueException(file.getFileName() + " cannot be read; a PNG or a JPEG can");
        }
        GodotFile imported = GodotProject.settingsIn(file.resolveSibling(file.getFileName() + ".import"));
        Predicate<String> on = setting -> imported.property("params", setting)
                .filter(flag -> Set.of("true", "1").contains(flag.spelled()))
                .isPresent();
        boolean linear = imported.property("params", "flags/filter").isEmpty() || on.test("flags/filter");
        return new Art.Own(
                file,
                Optional.of(new Sampling(
                        linear,
                        on.test("flags/mipmaps") || on.test("mipmaps/generate"),
                        on.test("flags/repeat") ? Sampling.Edge.REPEAT : Sampling.Edge.CLAMP)));
    }

    private Art noise(GodotObject texture) throws BadValueException {
        GodotObject noise = inner(texture, "noise");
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
                        !older && !texture.get("normalize").equals(Variant.Word.FALSE)));
    }

    private Art gradient(GodotObject texture) throws BadValueException {
        GodotObject gradient = inner(texture, "gradient");
        List<Double> offsets = numbers(gradient.get("offsets"), List.of(0.0, 1.0));
        List<Double> colours = numbers(gradient.get("colors"), List.of(0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0));
        List<?> stops = IntStream.range(0, Math.min(offsets.size(), colours.size() / 4))
                .mapToObj(i -> List.<Object>of(
                        offsets.get(i), Colours.format(Colours.argb(colours.subList(4 * i, 4 * i + 4)))))
                .toList();
        List<Double> from = numbers(texture.get("fill_from"), List.of(0.0, 0.0));
        List<Double> to = numbers(texture.get("fill_to"), List.of(1.0, 0.0));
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

    private static GodotObject inner(GodotObject texture, String property) throws BadValueException {
        if (texture.get(property) instanceof GodotObject resource) {
            return resource;
        }
        throw new BadValueException("the " + property + " of its " + texture.type() + " is not in the same file");
    }

    private static List<Double> numbers(Variant value, List<Double> otherwise) {
        return value instanceof Variant.Call call ? call.numbers() : otherwise;
    }
}
