package juicebench.scenes.usershader;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ResourceFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.preset.PresetReading;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;

/** Makes a preset of a ShaderMaterial that Godot 3 or 4 saved as a .tres. Whatever it cannot use, it names. */
public final class MaterialReader {
    private static final Pattern PARAMETER = Pattern.compile("shader_param(?:eter)?/(.+)");
    private static final String LOCAL = "resource_local_to_scene";
    private static final Set<String> NO_PARAMETERS =
            Set.of("shader", "code", "render_priority", "resource_name", LOCAL);

    private final ResourceFile source;
    private final List<String> warnings = new ArrayList<>();
    private Document document;

    private MaterialReader(ResourceFile source, Document document) {
        this.source = source;
        this.document = document;
    }

    public static ShaderScene sceneOf(Path file) throws BadInputException {
        ResourceFile source = ResourceFile.read(file);
        GodotObject resource = source.resource();
        if (source.code().isPresent()) {
            return new ShaderScene(file);
        } else if (!resource.type().equals("ShaderMaterial")) {
            throw new BadInputException(
                    file + ": holds " + (resource.type().isEmpty() ? "no resource" : "a " + resource.type())
                            + "; expected a ShaderMaterial");
        }
        if (!(resource.get("shader") instanceof Variant.Link shader)) {
            throw new BadInputException(file + ": the material has no shader");
        }
        return new ShaderScene(source.fileOf(shader));
    }

    /** {@code defaults} is the preset of {@link #sceneOf} the file. */
    public static PresetReading read(Path file, PresetReading defaults) throws BadInputException {
        MaterialReader reader = new MaterialReader(ResourceFile.read(file), defaults.document());
        GodotObject resource = reader.source.resource();
        Generation generation = reader.source.generation();
        GodotShader shader = reader.document.shader(ShaderScene.BLANK).shader();
        // A project that has moved to Godot 4 can still hold materials that Godot 3 saved.
        if (generation == Generation.GODOT_3
                && shader.generation() != generation
                && GodotProject.around(Path.of(shader.name())).generation().isEmpty()) {
            reader.document = reader.document.with(StageParams.GODOT, String.valueOf(generation.number()));
        }
        if (resource.type().equals("ShaderMaterial")) {
            reader.document = reader.document
                    .fromMaterial(Optional.of(file))
                    .with(StageParams.LOCAL_TO_SCENE, resource.get(LOCAL).equals(Variant.Word.TRUE));
        }
        resource.properties().forEach(reader::readProperty);
        return new PresetReading(reader.document, reader.warnings, defaults.errors());
    }

    private void readProperty(String property, Variant value) {
        Matcher parameter = PARAMETER.matcher(property);
        try {
            if (!parameter.matches()) {
                if (!NO_PARAMETERS.contains(property)) {
                    throw new BadValueException("it is no shader parameter");
                }
            } else if (value instanceof Variant.Array pictures
                    && document.param(parameter.group(1) + ".0").isPresent()) {
                for (int i = 0; i < pictures.elements().size(); i++) {
                    readValue(parameter.group(1) + "." + i, pictures.elements().get(i));
                }
            } else {
                readValue(parameter.group(1), value);
            }
        } catch (BadValueException | InvalidPathException e) {
            warnings.add(source.file() + ": " + Wording.quoted(property) + " is skipped: " + e.getMessage());
        }
    }

    private void readValue(String key, Variant value) throws BadValueException {
        if (value.equals(Variant.Word.NULL)) {
            return;
        }
        Param<?> param = document.param(key).orElseThrow(() -> new BadValueException("the shader has no such uniform"));
        if (param instanceof PictureParam picture) {
            MaterialTextures textures = new MaterialTextures(
                    source, caveat -> warnings.add(source.file() + ": " + Wording.quoted(key) + ": " + caveat));
            document = document.with(picture, textures.read(value));
        } else {
            document = document.read(param, plain(value, param), Path.of(""));
        }
    }

    private static Object plain(Variant value, Param<?> param) {
        if (value instanceof Variant.Numeral number) {
            return param instanceof ScalarParam ? number.value() : Numbers.format(number.value());
        } else if (value instanceof Variant.Array array) {
            return array.elements().stream()
                    .map(element -> plain(element, param))
                    .toList();
        }
        return value instanceof Variant.Call call ? components(call, param) : Variant.textOf(value);
    }

    private static List<Object> components(Variant.Call call, Param<?> param) {
        List<Variant> parts = call.arguments();
        int size = param instanceof TupleParam tuple ? tuple.of().components() : parts.size();
        // What each of Godot's types lists at which place of a matrix. -1 is a zero, and -2 a one.
        List<Integer> order = switch (call.name() + parts.size() + " as " + size) {
            case "Color4 as 3" -> List.of(0, 1, 2);
            case "Transform2D6 as 4" -> List.of(0, 1, 2, 3);
            case "Basis9 as 9" -> List.of(0, 3, 6, 1, 4, 7, 2, 5, 8);
            case "Transform3D12 as 16", "Transform12 as 16" ->
                List.of(0, 3, 6, -1, 1, 4, 7, -1, 2, 5, 8, -1, 9, 10, 11, -2);
            default ->
                IntStream.range(0, parts.size())
                        .filter(i -> !(call.name().endsWith("ColorArray") && size == 3 && i % 4 == 3))
                        .boxed()
                        .toList();
        };
        return order.stream()
                .map(place -> place < 0 ? (Object) (-1 - place) : plain(parts.get(place), param))
                .toList();
    }
}
