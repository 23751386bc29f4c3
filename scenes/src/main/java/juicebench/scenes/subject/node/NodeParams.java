package juicebench.scenes.subject.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Redeclared;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.subject.tree.NodeKind;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.godot.Uniform;

/** What can be tuned of one node: its shader's uniforms, and then its properties. Their defaults are what the files have. */
final class NodeParams {
    /** @param uniform that it sets, unless it is a property */
    record Tunable(Param<?> param, Optional<Uniform> uniform) {}

    private NodeParams() {}

    static List<Tunable> of(SceneNode node) {
        List<Tunable> all = new ArrayList<>();
        Set<String> taken = propertiesOf(node).stream().map(Param::key).collect(Collectors.toSet());
        node.material().ifPresent(material -> {
            for (Uniform uniform : material.params().shader().uniforms()) {
                boolean own = uniform.scope() == Uniform.Scope.INSTANCE;
                // A global one is the project's.
                for (Param<?> param : uniform.scope() == Uniform.Scope.GLOBAL
                        ? List.<Param<?>>of()
                        : material.params().of(uniform)) {
                    ParamInfo info = param.info();
                    all.add(new Tunable(
                            param.accept(new Redeclared(
                                    new ParamInfo(
                                            uniform.group().isEmpty() ? "Material" : info.group(),
                                            own ? node.uniformPart() : material.part(),
                                            info.name(),
                                            taken.contains(info.key())
                                                    ? MaterialValues.OF_MATERIAL + info.key()
                                                    : info.key(),
                                            info.label(),
                                            info.help(),
                                            info.unit(),
                                            false,
                                            info.applies()),
                                    own ? node.uniforms() : material.values())),
                            Optional.of(uniform)));
                }
            }
        });
        Values stored = node.emitter().map(emitter -> emitter.stored().values()).orElse(node.values());
        for (Param<?> property : propertiesOf(node)) {
            all.add(new Tunable(
                    fitted(property, node)
                            .accept(new Redeclared(
                                    property.info().inPart(partOf(property, node), property.name()), stored)),
                    Optional.empty()));
        }
        return all;
    }

    /** An emitter's include its materials', unless it has a shader in the place of one. */
    private static List<Param<?>> propertiesOf(SceneNode node) {
        boolean hasShader = node.material()
                .filter(own -> !own.resource().type().equals("CanvasItemMaterial"))
                .isPresent();
        Stream<Param<?>> ofEmitter = node.emitter().stream()
                .flatMap(emitter -> emitter.stored().kind().params().stream()
                        .filter(param -> (emitter.isSimulated()
                                        || !emitter.stored().kind().ofProcess().contains(param))
                                && !(hasShader && EmitterParams.OF_CANVAS_MATERIAL.contains(param))));
        return Stream.concat(ofEmitter, node.kind().properties().stream())
                .distinct()
                .toList();
    }

    private static String partOf(Param<?> property, SceneNode node) {
        return node.emitter()
                .filter(unused -> !node.kind().properties().contains(property))
                .map(emitter -> EmitterParams.OF_CANVAS_MATERIAL.contains(property)
                        ? emitter.canvasPart()
                        : emitter.processPart())
                .orElse(node.part());
    }

    static List<Param<?>> paramsOf(SceneNode node) {
        return of(node).stream().<Param<?>>map(Tunable::param).toList();
    }

    /** How many frames it has at these values. */
    static long frames(SceneNode node, ValueLookup values) {
        return node.kind() == NodeKind.SPRITE
                ? (long) values.get(NodeProperties.COLUMNS) * values.get(NodeProperties.ROWS)
                : node.frames()
                        .named(values.get(NodeProperties.ANIMATION))
                        .map(sequence -> sequence.frames().size())
                        .orElse(1);
    }

    /** With the node's own animations and frames to choose from. */
    private static Param<?> fitted(Param<?> property, SceneNode node) {
        if (property.equals(NodeProperties.ANIMATION)) {
            return new ChoiceParam(
                    property.info(),
                    NodeProperties.ANIMATION.initial(),
                    Stream.concat(
                                    node.frames().names().stream(),
                                    Stream.of(node.values().get(NodeProperties.ANIMATION)))
                            .distinct()
                            .toList(),
                    List.of());
        } else if (property.equals(EmitterParams.TEXTURE)) {
            // Our own pictures are not in the game's project.
            return new PictureParam(property.info(), Art.NONE, NodeProperties.TEXTURE.builtIns()).forSampler();
        } else if (property.equals(NodeProperties.FRAME)) {
            long most = Math.max(
                    frames(node, node.values()),
                    node.frames().animations().stream()
                            .mapToInt(sequence -> sequence.frames().size())
                            .max()
                            .orElse(0));
            return new CountParam(
                    property.info(), 0, new Range(0, (double) Math.max(1, most - 1)), NodeProperties.FRAME.limits());
        }
        return property;
    }
}
