package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.FileIdentity;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.export.TweenNodes;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.export.EmitterForGodot;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.subject.tree.NodeEmitter;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.scenes.subject.view.Staging;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;

/** A scene's emitters as a loop, and the picked one as a node of its own. */
record NodeEmitterExport(Path file, Staging staging, Document document) {
    private static final Vec DEMO_SIZE = new Vec(640, 360);

    Cycle cycle(int grain) throws UnfitException {
        NodeFindings findings = new NodeFindings(file, staging, document);
        List<Emitter> emitters = findings.inView().stream()
                .filter(node -> node.emitter().filter(NodeEmitter::isSimulated).isPresent())
                .map(node -> node.tuned(document))
                .toList();
        boolean moves = !staging.playing().isEmpty()
                || findings.inView().stream().anyMatch(node -> node.kind() == NodeKind.ANIMATED_SPRITE);
        if (emitters.isEmpty()) {
            throw new UnfitException(
                    FileIdentity.title(file) + " cannot loop, since its motion is not known to repeat exactly.");
        } else if (moves) {
            throw new UnfitException(
                    "Only emitters can loop, and this scene also has animations. Show the emitter alone.");
        } else if (findings.shaders().stream().anyMatch(shader -> shader.usesBuiltIn("TIME"))) {
            throw new UnfitException("It cannot loop, since a shader in it reads TIME.");
        }
        return EmitterStage.cycle(document, emitters, grain);
    }

    GodotExport forGodot(Assets assets) throws UnfitException {
        List<SceneNode> all = staging.tree().nodes().values().stream()
                .filter(node -> node.emitter().isPresent())
                .toList();
        SceneNode node = all.size() == 1 && !staging.alone() ? all.get(0) : staging.picked();
        if (node.emitter().filter(NodeEmitter::isSimulated).isEmpty()) {
            throw new UnfitException(
                    all.isEmpty() || node.emitter().isPresent()
                            ? FileIdentity.title(file)
                                    + " is in your game already. \"Apply to project\" writes your changes into it."
                            : "Of a scene, one emitter is exported. Pick one: "
                                    + Wording.some(
                                            all.stream().map(SceneNode::title).toList(), 5) + ".");
        }
        // It leaves its scene, so it takes along the filter that it had there.
        Emitter tuned = node.tuned(document)
                .with(
                        NodeProperties.FILTER,
                        node.filter(
                                staging.tree().settings(),
                                part -> document.part(part).values()));
        Optional<Material> shaded = node.material()
                .filter(NodeMaterial::isShaded)
                .map(own -> Material.of(
                        own.params(),
                        own.values()
                                .with(document.part(own.part()).values())
                                .with(node.uniforms())
                                .with(document.part(node.uniformPart()).values()),
                        assets.within(own.part()),
                        Generation.GODOT_4,
                        Sampling.LINEAR));
        GodotExport export = new GodotExport();
        export.looksLike(
                document.with(NodeStage.node(staging.tree()), node.path()).with(NodeStage.ALONE, true));
        return new EmitterForGodot(EmitterStage.played(tuned, document), shaded, assets.within(node.part()), export)
                .alone(
                        TweenNodes.nodeName(node.name()),
                        tuned,
                        staging.seedOf(node, document.seed()),
                        DEMO_SIZE,
                        DEMO_SIZE.times(0.5));
    }
}
