package juicebench.scenes.usershader;

import java.io.IOException;
import java.nio.file.Path;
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
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/** A preset of a user's shader. It names the shader's file, and has the stage in a field of its own. */
public record ShaderFormat(ShaderScene scene) implements PresetFormat {
    public static final String SHADER = "shader";
    public static final String MATERIAL = "material";

    public static ShaderScene sceneOf(JsonFile json, Path folder) throws BadInputException {
        return new ShaderScene(PresetReader.path(json.fields().get(SHADER), folder)
                .orElseThrow(() ->
                        new BadInputException(json.at(SHADER) + "\"shader\": expected the path of a shader file")));
    }

    /** The defaults in the code, or just the stage if that cannot be read. */
    @Override
    public PresetReading factory(String name) {
        try {
            return PresetReading.of(
                    Document.defaults(scene).running(ShaderScene.BLANK, ShaderFiles.read(scene.file()), true));
        } catch (BadInputException e) {
            return new PresetReading(Document.defaults(scene), List.of(), List.of(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public PresetReading readCode(JsonFile json) {
        PresetReading defaults = factory(scene.presets().get(0));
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
        return Optional.of(document).filter(unused -> key.equals(SHADER));
    }

    @Override
    public List<String> partsWithOwnField() {
        return List.of(HasStage.PART);
    }

    /** A picture that waits for its uniform must still be found from another folder. */
    @Override
    public @Nullable Object toKeep(@Nullable Object plain, Path folder) {
        try {
            return plain instanceof String text && text.matches("(?is).*\\.(png|jpe?g)(:.*)?")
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
