package juicebench.scenes.usershader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.preset.PresetReading;
import juicebench.shaders.godot.Generation;

/** Makes a preset of a ShaderMaterial that Godot 3 or 4 saved as a .tres. Whatever it cannot use, it names. */
public final class MaterialReader implements MaterialValues.Skips {
    private static final String LOCAL = "resource_local_to_scene";
    private static final Pattern KNOWN =
            Pattern.compile("shader|code|render_priority|resource_name|shader_param(eter)?/.+|" + LOCAL);

    private final Path file;
    private final List<String> warnings = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    private MaterialReader(Path file) {
        this.file = file;
    }

    public static ShaderScene sceneOf(Path file) throws BadInputException {
        ResourceLoader loader = new ResourceLoader(file);
        GodotObject resource = loader.resource(file);
        if (ShaderFiles.codeIn(resource).isPresent()) {
            return new ShaderScene(file);
        } else if (!resource.type().equals("ShaderMaterial")) {
            throw new BadInputException(
                    file + ": holds " + (resource.type().isEmpty() ? "no resource" : "a " + resource.type())
                            + "; expected a ShaderMaterial, a SpriteFrames or a texture");
        }
        if (!(resource.get("shader") instanceof Variant.Link shader)) {
            throw new BadInputException(file + ": the material has no shader");
        }
        return new ShaderScene(loader.fileOf(shader));
    }

    /** {@code defaults} is the preset of {@link #sceneOf} the file. */
    public static PresetReading read(Path file, PresetReading defaults, Consumer<Path> beforeReading)
            throws BadInputException {
        ResourceLoader loader = new ResourceLoader(file, beforeReading);
        GodotObject resource = loader.resource(file);
        Generation generation = loader.generationOf(file);
        Document document = defaults.document();
        ShaderParams params = document.shader(ShaderScene.BLANK);
        // A project that has moved to Godot 4 can still hold materials that Godot 3 saved.
        if (generation == Generation.GODOT_3
                && params.shader().generation() != generation
                && GodotProject.around(Path.of(params.shader().name()))
                        .generation()
                        .isEmpty()) {
            document = document.with(StageParams.GODOT, String.valueOf(generation.number()));
        }
        MaterialReader reader = new MaterialReader(file);
        reader.errors.addAll(defaults.errors());
        Values values = reader.valuesOf(resource, params, loader);
        document = document.taking(params.all().stream().filter(values::holds).toList(), values);
        if (resource.type().equals("ShaderMaterial")) {
            document = MaterialEdits.asInTheFile(document.fromMaterial(Optional.of(file))
                    .with(StageParams.LOCAL_TO_SCENE, resource.get(LOCAL).equals(Variant.Word.TRUE)));
        }
        return new PresetReading(document, reader.warnings, reader.errors);
    }

    /** With nothing said of what is skipped. */
    static Values quietly(Path file, ShaderParams params, ResourceLoader loader) throws BadInputException {
        return new MaterialReader(file).valuesOf(loader.resource(file), params, loader);
    }

    /** The pictures that a project gives to global samplers. */
    static Values globals(Path shader, ShaderParams params) {
        ResourceLoader loader = new ResourceLoader(shader);
        return new MaterialValues(params, new TextureReader(loader), new MaterialReader(shader))
                .ofProject(loader.project())
                .values();
    }

    private Values valuesOf(GodotObject resource, ShaderParams params, ResourceLoader loader) {
        resource.properties().keySet().stream()
                .filter(KNOWN.asMatchPredicate().negate())
                .forEach(property -> skipped(property, "it is no shader parameter", false));
        Values values = new MaterialValues(params, new TextureReader(loader), this)
                .ofMaterial(resource.properties())
                .values();
        params.all().stream()
                .filter(param -> values.get(param) instanceof Generated.Noise)
                .forEach(
                        param -> warnings.add(
                                file + ": " + Wording.quoted(param.key())
                                        + ": our noise stands in for the NoiseTexture, with its period, octaves and seed but another pattern"));
        return values;
    }

    @Override
    public void unknown(String property) {
        skipped(property, "the shader has no such uniform", false);
    }

    @Override
    public void skipped(String property, String why, boolean broken) {
        (broken ? errors : warnings).add(file + ": " + Wording.quoted(property) + " is skipped: " + why);
    }
}
