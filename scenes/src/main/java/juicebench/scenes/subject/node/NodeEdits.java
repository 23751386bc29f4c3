package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.edit.ProjectEdit;
import juicebench.scenes.godot.edit.ProjectEditor;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.material.UniformWriter;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.subject.tree.NodeMaterial;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;
import juicebench.shaders.godot.Uniform;

/** Writes what is tuned of a scene's nodes back into its files. */
record NodeEdits(Path file, NodeTree tree, ResourceSharing sharing, ProjectEditor editor, Document document) {
    static ProjectEdit of(NodeScene scene, Document document) throws BadInputException {
        ResourceLoader loader = new ResourceLoader(scene.file());
        NodeTree tree = NodeTree.read(scene.file(), loader);
        return new NodeEdits(
                        scene.file(),
                        tree,
                        new ResourceSharing(tree, loader),
                        new ProjectEditor(loader),
                        scene.carriedTo(tree, document))
                .plan();
    }

    private ProjectEdit plan() throws BadInputException {
        Set<List<Object>> written = new HashSet<>();
        Map<SceneNode, Set<String>> ofEmitters = new LinkedHashMap<>();
        for (NodeTuning.Change change : NodeTuning.changes(document, tree)) {
            Param<?> param = change.tunable().param();
            String what = Wording.quoted(param.key()) + " of " + change.node().title();
            if (!change.isIn(file)) {
                editor.note("The node that plays the material here is not in its file, so "
                        + Wording.quoted(param.key()) + " is left out.");
                continue;
            }
            checkForConflict(what, param);
            try {
                Optional<Uniform> uniform = change.tunable().uniform();
                if (uniform.isEmpty() && isOfEmitter(change.node(), param)) {
                    ofEmitters
                            .computeIfAbsent(change.node(), unused -> new HashSet<>())
                            .add(param.name());
                } else if (uniform.isEmpty()) {
                    writeProperty(change.node(), param);
                } else if (written.add(
                        List.of(param.info().part(), uniform.get().name()))) {
                    writeUniform(change.node(), uniform.get());
                }
            } catch (BadValueException e) {
                throw new BadInputException(what + " cannot be applied: " + e.getMessage());
            }
            tree.animations().stream()
                    .filter(animation -> animation.autoplays()
                            && animation.tracks().stream()
                                    .anyMatch(track ->
                                            track.part().equals(param.info().part())
                                                    && track.param().name().equals(param.name())))
                    .forEach(animation -> editor.note("In the game, the animation " + Wording.quoted(animation.name())
                            + " sets " + what + " as soon as it starts."));
        }
        for (Map.Entry<SceneNode, Set<String>> tuned : ofEmitters.entrySet()) {
            Emitter emitter = tuned.getKey().tuned(document);
            if (EmitterStage.kindOf(emitter, document) != emitter.kind()) {
                editor.note(
                        tuned.getKey().title() + " stays a " + emitter.kind().type()
                                + ", so its particles are not those that were played. An export gives the other kind.");
            }
            try {
                new EmitterEdits(
                                tuned.getKey(),
                                FileNames.isScene(file) ? owner(tuned.getKey()) : (key, value) -> {},
                                editor,
                                sharing,
                                document)
                        .write(tuned.getValue());
            } catch (BadValueException e) {
                throw new BadInputException(tuned.getKey().title() + " cannot be applied: " + e.getMessage());
            }
        }
        if (document.unread().fields().get(NodeTuning.FIELD) instanceof Map<?, ?> waiting) {
            editor.note("Values that no longer fit the scene are left out, for "
                    + ProjectEditor.some(waiting.keySet().stream()
                            .map(path -> path.equals(".") ? tree.root().title() : path.toString())
                            .toList())
                    + ".");
        }
        noteSharing();
        return editor.finish(Optional.of(file));
    }

    private static boolean isOfEmitter(SceneNode node, Param<?> param) {
        return node.emitter().stream()
                .flatMap(emitter -> emitter.stored().kind().params().stream())
                .anyMatch(own -> own.name().equals(param.name()));
    }

    private <T> void checkForConflict(String what, Param<T> param) {
        document.was(param).ifPresent(earlier -> editor.conflict(what, param, earlier, param.initial()));
    }

    private void writeProperty(SceneNode node, Param<?> param) throws BadInputException, BadValueException {
        Values values = node.values().with(document.part(node.part()).values());
        long frames = NodeParams.frames(node, values);
        if (Set.of("frame", "hframes", "vframes").contains(param.key()) && values.get(NodeProperties.FRAME) >= frames) {
            throw new BadValueException(
                    "it has no frame " + values.get(NodeProperties.FRAME) + "; they count from 0 to " + (frames - 1));
        }
        Optional<Variant> value = param instanceof PictureParam picture
                ? editor.texture(node.get(param.key()), picture.initial(), document.get(picture))
                : Optional.of(PropertyValues.write(param, document));
        if (value.isPresent()) {
            owner(node).set(param.key(), value.get());
        }
    }

    private void writeUniform(SceneNode node, Uniform uniform) throws BadInputException, BadValueException {
        NodeMaterial material = node.material().orElseThrow();
        boolean own = uniform.scope() == Uniform.Scope.INSTANCE;
        String property = (own ? MaterialValues.OF_NODE : MaterialValues.OF_MATERIAL) + uniform.name();
        Values before = own ? node.uniforms() : material.values();
        new UniformWriter(editor, material.params())
                .write(
                        own ? owner(node) : editor.resource(material.resource()),
                        property,
                        uniform,
                        material.resource().get(property),
                        before,
                        before.with(document.part(own ? node.uniformPart() : material.part())
                                .values()));
    }

    private ProjectEditor.Owner owner(SceneNode node) {
        List<String> instances = node.ancestors()
                .filter(above -> above.isInstance() && above.depth() > 0)
                .map(SceneNode::path)
                .sorted()
                .toList();
        return editor.node(
                file,
                node.path(),
                instances,
                node.kind().properties().stream().map(Param::key).toList());
    }

    private void noteSharing() {
        for (GodotObject resource : editor.changed()) {
            List<String> users =
                    sharing.usersOf(resource).stream().map(SceneNode::title).toList();
            if (users.size() > 1) {
                editor.note("The " + resource.type() + " is shared by " + users.size()
                        + " nodes, and changes for all of them: " + ProjectEditor.some(users) + ".");
            }
        }
    }
}
