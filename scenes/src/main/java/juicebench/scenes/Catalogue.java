package juicebench.scenes;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.demo.Demos;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.particles.ParticlesScene;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.stack.StackScene;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.SpriteFormat;
import juicebench.scenes.subject.SpriteScene;
import juicebench.scenes.subject.node.NodeScene;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.usershader.MaterialReader;
import juicebench.scenes.usershader.ShaderFormat;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.picture.FileSignature;

/** Finds the scene for a name, a file or a preset. Nothing above this knows the kinds of scene. */
public final class Catalogue {
    /** The built-in ones, in the order of the scene list. */
    public static final List<Scene> SCENES = Stream.concat(
                    Demos.ALL.stream(), Stream.of(new StackScene(), new ParticlesScene()))
            .toList();
    /** The fields of a preset that can hold paths. */
    public static final List<String> FIELDS_WITH_PATHS = List.of(
            ShaderFormat.SHADER, ShaderFormat.MATERIAL, HasStage.PART, "values", ShaderFormat.WAS, SpriteFormat.FILE);

    private Catalogue() {}

    public static List<String> ids() {
        return SCENES.stream().map(Scene::id).toList();
    }

    public static Optional<Scene> find(String id) {
        return SCENES.stream().filter(scene -> scene.id().equalsIgnoreCase(id)).findFirst();
    }

    /** The scene that a file is, by its name. It need not exist. */
    public static HasFile ofFile(Path file) {
        return FileNames.isScene(file) || NodeTree.isProcessMaterial(file)
                ? new NodeScene(file)
                : SpriteFiles.isSprite(file) ? new SpriteScene(file) : new ShaderScene(file);
    }

    /** Whether {@link #open} takes it, or says why not. */
    public static boolean canOpen(Path file) {
        return FileNames.isScene(file)
                || SpriteFiles.isSprite(file)
                || ShaderFiles.isShader(file.toString())
                || ShaderFiles.isResource(file.toString())
                || FileNames.hasExtension(file.toString(), ".res");
    }

    /** Of a sprite, a Godot scene, a shader, or a material's shader. */
    public static HasFile open(Path file) throws BadInputException {
        if (FileNames.isScene(file) || NodeTree.isProcessMaterial(file) || SpriteFiles.isSprite(file)) {
            return ofFile(file);
        }
        HasFile scene = ShaderFiles.isShader(file.toString()) ? ofFile(file) : MaterialReader.sceneOf(file);
        ShaderFiles.requireOpenable(scene.file(), ShaderFiles.text(scene.file()));
        return scene;
    }

    /** With the values that such a file holds, if it is of a kind that has any. {@code defaults} are those of its scene. */
    public static Optional<PresetReading> valuesIn(Path file, PresetReading defaults, Consumer<Path> beforeReading)
            throws BadInputException {
        return ShaderFiles.isResource(file.toString()) && defaults.document().scene() instanceof ShaderScene
                ? Optional.of(MaterialReader.read(file, defaults, beforeReading))
                : Optional.empty();
    }

    /** Whether it is the {@link Scene#key} of a user's file, or that with an extension. */
    public static boolean isKeyOfFile(String name) {
        return name.matches(
                "(" + String.join("|", ShaderScene.ID, SpriteScene.ID, NodeScene.ID) + ")-.*-\\p{XDigit}{8}(\\.json)?");
    }

    /** It throws only when nothing can be used. */
    public static PresetReading readPreset(Path file) throws BadInputException {
        if (FileNames.hasExtension(file.toString(), ".gdshaderinc")) {
            throw new BadInputException(file + ": is an include; name a shader that includes it");
        } else if (file.toString().matches("(?is).*\\.(gdshader|shader|png|jpe?g)")) {
            throw new BadInputException(file + ": is not a preset; a preset is a .json file");
        }
        FileSignature kind = ProjectFiles.signatureOf(file);
        if (kind != FileSignature.OTHER && kind != FileSignature.EMPTY) {
            throw new BadInputException(file + ": " + kind.insteadOf("a preset"));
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
        } else if (SpriteScene.ID.equalsIgnoreCase(String.valueOf(id).strip())) {
            return new SpriteScene(SpriteFormat.fileOf(json, folder));
        } else if (NodeScene.ID.equalsIgnoreCase(String.valueOf(id).strip())) {
            return new NodeScene(SpriteFormat.fileOf(json, folder));
        }
        String problem = id == null ? "\"scene\" is missing" : "there is no scene " + Wording.quoted(id);
        return find(String.valueOf(id).strip())
                .orElseThrow(() -> new BadInputException(
                        json.at("scene") + problem + "; expected one of " + String.join(", ", ids())));
    }
}
