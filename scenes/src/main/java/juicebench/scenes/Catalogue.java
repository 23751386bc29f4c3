package juicebench.scenes;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.demo.Demos;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.usershader.MaterialReader;
import juicebench.scenes.usershader.ShaderFormat;
import juicebench.scenes.usershader.ShaderScene;

/** Finds the scene for a name, a file or a preset. Nothing above this knows the kinds of scene. */
public final class Catalogue {
    /** The built-in ones, in the order of the scene list. */
    public static final List<Scene> SCENES = Demos.ALL;
    /** The fields of a preset that can hold paths. */
    public static final List<String> FIELDS_WITH_PATHS =
            List.of(ShaderFormat.SHADER, ShaderFormat.MATERIAL, HasStage.PART, "values");

    private Catalogue() {}

    public static List<String> ids() {
        return Demos.ids();
    }

    public static Optional<Scene> find(String id) {
        return Demos.find(id);
    }

    /** The file need not exist. */
    public static HasFile ofShader(Path file) {
        return new ShaderScene(file);
    }

    /** Whether {@link #open} takes it, by its name. */
    public static boolean canOpen(Path file) {
        return ShaderFiles.isShader(file.toString()) || ShaderFiles.isResource(file.toString());
    }

    /** Of a shader, or of a material's shader. */
    public static HasFile open(Path file) throws BadInputException {
        HasFile scene = ShaderFiles.isResource(file.toString()) ? MaterialReader.sceneOf(file) : ofShader(file);
        ShaderFiles.requireOpenable(scene.file(), ShaderFiles.text(scene.file()));
        return scene;
    }

    /** With the values that such a file holds, if it is of a kind that has any. {@code defaults} are those of its scene. */
    public static Optional<PresetReading> valuesIn(Path file, PresetReading defaults) throws BadInputException {
        return ShaderFiles.isResource(file.toString())
                ? Optional.of(MaterialReader.read(file, defaults))
                : Optional.empty();
    }

    /** Whether it is the {@link Scene#key} of a user's file, or that with an extension. */
    public static boolean isKeyOfFile(String name) {
        return name.matches(ShaderScene.ID + "-.*-\\p{XDigit}{8}(\\.json)?");
    }

    /** It throws only when nothing can be used. */
    public static PresetReading readPreset(Path file) throws BadInputException {
        if (FileNames.hasExtension(file.toString(), ".gdshaderinc")) {
            throw new BadInputException(file + ": is an include; name a shader that includes it");
        } else if (file.toString().matches("(?is).*\\.(gdshader|shader|png|jpe?g)")) {
            throw new BadInputException(file + ": is not a preset; a preset is a .json file");
        }
        return readPreset(JsonFile.read(file), PresetReader.folderOf(file));
    }

    public static PresetReading readPreset(JsonFile json, Path folder) throws BadInputException {
        json.requireKnownFormat();
        return PresetReader.read(json, folder, sceneOf(json, folder));
    }

    /** The one that a preset is of. */
    public static Scene sceneOf(JsonFile json, Path folder) throws BadInputException {
        Object id = json.fields().get("scene");
        if (ShaderScene.ID.equalsIgnoreCase(String.valueOf(id).strip())) {
            return ShaderFormat.sceneOf(json, folder);
        }
        String problem = id == null ? "\"scene\" is missing" : "there is no scene " + Wording.quoted(id);
        return find(String.valueOf(id).strip())
                .orElseThrow(() -> new BadInputException(
                        json.at("scene") + problem + "; expected one of " + String.join(", ", ids())));
    }
}
