package juicebench.scenes.stack.effect.particles;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.particles.ParticlesScene;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;

/**
 * The emitter that an effect's file names.
 *
 * @param material with a shader of the user's
 * @param others the names of the emitters in the same scene, as an effect's file
 */
record EmitterSource(Emitter emitter, Optional<Shading> material, List<String> others) {
    record Shading(ShaderParams params, Values values) {}

    static EmitterSource of(Emitter emitter) {
        return new EmitterSource(emitter, Optional.empty(), List.of());
    }

    /** A scene's first emitter or the one that it names, a ParticleProcessMaterial, or a preset of the Particles scene. */
    static EmitterSource read(Path named, Consumer<Path> beforeReading) throws BadInputException {
        EmitterName name = EmitterName.of(named);
        Path file = name.file();
        if (FileNames.hasExtension(file.toString(), ".json")) {
            return of(ofPreset(file));
        } else if (Files.exists(file) && !FileNames.isScene(file) && !NodeTree.isProcessMaterial(file)) {
            throw new BadInputException(
                    file + ": is no emitter; expected a .tscn, a ParticleProcessMaterial or a preset of Particles");
        }
        NodeTree tree = NodeTree.read(file, new ResourceLoader(file, beforeReading));
        List<SceneNode> emitters = tree.nodes().values().stream()
                .filter(node -> node.kind().isEmitter())
                .toList();
        SceneNode node = emitters.stream()
                .filter(each -> name.node().isEmpty() || each.path().equals(name.node()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": has no emitter"
                        + (emitters.isEmpty()
                                ? ""
                                : " " + Wording.quoted(name.node()) + "; "
                                        + Wording.didYouMean(
                                                name.node(),
                                                emitters.stream()
                                                        .map(SceneNode::path)
                                                        .toList()))));
        Optional<String> problem = Stream.of(
                        node.problems().stream(),
                        node.material().stream().flatMap(own -> own.problems().stream()),
                        node
                                .emitter()
                                .filter(own -> !own.isSimulated())
                                .map(own -> own.unsimulated().get(0) + " cannot be played here")
                                .stream())
                .flatMap(Function.identity())
                .findFirst();
        if (problem.isPresent()) {
            throw new BadInputException(file + ": node " + node.title() + ": " + problem.get());
        }
        return new EmitterSource(
                node.emitter()
                        .orElseThrow()
                        .stored()
                        .with(NodeProperties.FILTER, node.filter(tree.settings(), part -> Values.NONE)),
                node.material()
                        .filter(NodeMaterial::isShaded)
                        .map(own -> new Shading(own.params(), own.values().with(node.uniforms()))),
                emitters.size() < 2
                        ? List.of()
                        : emitters.stream()
                                .map(each -> new EmitterName(file, each.path()).spelled())
                                .toList());
    }

    private static Emitter ofPreset(Path file) throws BadInputException {
        JsonFile json = JsonFile.read(file);
        json.requireKnownFormat();
        ParticlesScene scene = new ParticlesScene();
        if (!scene.id()
                .equalsIgnoreCase(String.valueOf(json.fields().get("scene")).strip())) {
            throw new BadInputException(
                    file + ": is not a preset of " + scene.about().title());
        }
        PresetReading reading = PresetReader.read(json, PresetReader.folderOf(file), scene);
        if (!reading.errors().isEmpty()) {
            throw new BadInputException(reading.errors().get(0));
        }
        return EmitterStage.played(ParticlesScene.emitterOf(reading.document()), reading.document());
    }
}
