package juicebench.scenes.usershader;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.godot.project.ProjectSettings;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.ShaderCopier;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/** A preset of a user's shader. It names the shader's file, and has the stage in a field of its own. */
public record ShaderFormat(ShaderScene scene) implements PresetFormat {
    public static final String SHADER = "shader";
    public static final String MATERIAL = "material";

    public static final String WAS = "was";

    public static ShaderScene sceneOf(JsonFile json, Path folder) throws BadInputException {
        return new ShaderScene(PresetReader.path(json.fields().get(SHADER), folder)
                .orElseThrow(() ->
                        new BadInputException(json.at(SHADER) + "\"shader\": expected the path of a shader file")));
    }

    /** The defaults in the code, on a stage of the size that its project has. */
    @Override
    public PresetReading factory(String name) {
        PresetReading defaults = defaults();
        ProjectSettings settings = ProjectSettings.of(GodotProject.around(scene.file()));
        return settings.setsViewport()
                ? new PresetReading(
                        defaults.document().with(StageParams.SIZE, settings.viewport()), List.of(), defaults.errors())
                : defaults;
    }

    /** Just the stage, if the code cannot be read. */
    private PresetReading defaults() {
        try {
            Document document =
                    Document.defaults(scene).running(ShaderScene.BLANK, ShaderFiles.read(scene.file()), true);
            GodotProject project = GodotProject.around(scene.file());
            if (project.generation().equals(Optional.of(Generation.GODOT_4))) {
                Sampling sampling = ProjectSettings.of(project).sampling();
                ShaderParams params = document.shader(ShaderScene.BLANK);
                document = document.with(StageParams.FILTER, sampling.linear() ? "linear" : "nearest")
                        .with(StageParams.REPEAT, sampling.edge() == Sampling.Edge.REPEAT)
                        .taking(params.all(), MaterialReader.globals(scene.file(), params));
            }
            return PresetReading.of(document);
        } catch (BadInputException e) {
            return new PresetReading(Document.defaults(scene), List.of(), List.of(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public PresetReading readCode(JsonFile json, Path folder) {
        PresetReading defaults = defaults();
        return new PresetReading(
                defaults.document(),
                List.of(),
                defaults.errors().stream().map(error -> json.at(SHADER) + error).toList());
    }

    @Override
    public Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder)
            throws BadValueException {
        if (key.equals(MATERIAL)) {
            return Optional.of(document.fromMaterial(Optional.of(PresetReader.path(plain, folder)
                    .orElseThrow(() -> new BadValueException("expected the path of a .tres file")))));
        }
        if (key.equals(WAS) && plain instanceof Map<?, ?> earlier) {
            Document noted = document;
            for (Param<?> param : document.shader(ShaderScene.BLANK).all()) {
                noted = tunedFrom(noted, param, earlier.get(param.key()), folder);
            }
            return Optional.of(noted);
        }
        return Optional.of(document).filter(unused -> key.equals(SHADER));
    }

    private static <T> Document tunedFrom(Document document, Param<T> param, @Nullable Object plain, Path folder) {
        try {
            return plain == null ? document : document.tunedFrom(param, param.read(plain, folder));
        } catch (BadValueException uniformHasChanged) {
            return document;
        }
    }

    private static <T> Optional<Object> was(Document document, Param<T> param, Path folder) {
        return document.was(param).map(earlier -> param.write(earlier, folder));
    }

    @Override
    public List<String> partsWithOwnField() {
        return List.of(HasStage.PART);
    }

    /** A picture that waits for its uniform must still be found from another folder. */
    @Override
    public @Nullable Object toKeep(@Nullable Object plain, Path folder) {
        try {
            return plain instanceof String text && text.matches("(?is).*\\.(" + PictureParam.EXTENSIONS + ")(:.*)?")
                    ? StageParams.TEXTURE.write(StageParams.TEXTURE.read(text, folder), PictureParam.NO_FOLDER)
                    : plain;
        } catch (BadValueException notAPath) {
            return plain;
        }
    }

    @Override
    public void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values) {
        fields.put(SHADER, PictureParam.spell(scene.file(), folder));
        document.material().ifPresent(file -> fields.put(MATERIAL, PictureParam.spell(file, folder)));
        values.run();
        Map<String, Object> earlier = new LinkedHashMap<>();
        document.shader(ShaderScene.BLANK)
                .all()
                .forEach(param -> was(document, param, folder).ifPresent(plain -> earlier.put(param.key(), plain)));
        if (document.material().isPresent() && !earlier.isEmpty()) {
            fields.put(WAS, earlier);
        }
    }

    @Override
    public Document withCodeCopied(Document document, Copier copier) throws IOException {
        // The code that was tuned, which may have edits that its files lack.
        GodotShader shader = document.shader(ShaderScene.BLANK).shader();
        String name = ShaderFiles.isResource(scene.file().toString())
                ? scene.about().title() + ShaderFiles.EXTENSION
                : String.valueOf(scene.file().getFileName());
        Path copy = new ShaderCopier(shader, GodotProject.around(scene.file()), copier).copy(scene.file(), name);
        // The copy is in no project that could say which Godot it is for.
        return document.movedTo(new ShaderScene(copy))
                .fromMaterial(Optional.empty())
                .with(
                        StageParams.GODOT,
                        String.valueOf(document.asRun(shader).generation().number()));
    }

    @Override
    public boolean isCopiedAs(Scene other, Path folder) {
        return other instanceof ShaderScene copy
                && folder.equals(copy.file().getParent())
                && copy.about().title().matches(Pattern.quote(scene.about().title()) + "( \\d+)?");
    }
}
