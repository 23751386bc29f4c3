package juicebench.scenes.subject.tree;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.PropertyValues;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.SpriteFrames;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;

/** Gives each node of a tree its values, its pictures and its material. */
final class NodeReader {
    private final ResourceLoader loader;
    private final TextureReader textures;
    private final NodeMaterials materials;
    private final Map<GodotObject, SpriteFrames> frames = new HashMap<>();
    private final Map<GodotObject, Set<Path>> picturesOfFrames = new HashMap<>();

    @FunctionalInterface
    interface Step {
        void run() throws BadInputException, BadValueException;
    }

    NodeReader(ResourceLoader loader, TextureReader textures, NodeMaterials materials) {
        this.loader = loader;
        this.textures = textures;
        this.materials = materials;
    }

    void read(SceneNode node) {
        for (Param<?> param : node.kind().properties()) {
            if (!node.get(param.key()).equals(Variant.Word.NULL)) {
                attempt(node, param.key(), () -> readProperty(node, param));
            }
        }
        if (node.kind() == NodeKind.ANIMATED_SPRITE) {
            attempt(node, "sprite_frames", () -> readFrames(node));
        }
        if (node.kind().isCanvasItem()) {
            attempt(node, "material", () -> node.material = materials.of(node));
        }
        node.material.ifPresent(material -> node.uniforms = new MaterialValues(
                        material.params(), textures, new NodeMaterials.Findings(node.problems, node.remarks))
                .ofNode(node.properties)
                .values());
    }

    /** A value of one of the node's properties, as its file or an animation has it. */
    Object valueOf(Param<?> param, Variant value) throws BadInputException, BadValueException {
        if (param instanceof PictureParam) {
            return textures.read(value);
        }
        return param.equals(NodeProperties.ANIMATION) ? Variant.textOf(value) : PropertyValues.read(param, value);
    }

    /** What goes wrong stays with the node. */
    static void attempt(SceneNode node, String property, Step step) {
        try {
            step.run();
        } catch (BadInputException | BadValueException e) {
            new NodeMaterials.Findings(node.problems, node.remarks)
                    .skipped(property, String.valueOf(e.getMessage()), e instanceof BadInputException);
        }
    }

    @SuppressWarnings("unchecked") // valueOf gives the parameter's own type.
    private <T> void readProperty(SceneNode node, Param<T> param) throws BadInputException, BadValueException {
        node.values = node.values.with(param, (T) valueOf(param, node.get(param.key())));
    }

    private void readFrames(SceneNode node) throws BadInputException, BadValueException {
        Optional<GodotObject> resource = loader.follow(node.get("sprite_frames"));
        if (resource.isEmpty()) {
            return;
        } else if (!frames.containsKey(resource.get())) {
            frames.put(resource.get(), SpriteFrames.read(resource.get(), textures));
        }
        node.frames = requireNonNull(frames.get(resource.get()));
        node.pictures.addAll(picturesOfFrames.computeIfAbsent(
                resource.get(),
                unused -> node.frames.animations().stream()
                        .flatMap(animation -> animation.frames().stream())
                        .flatMap(picture ->
                                picture.art() instanceof Art.Own own ? Stream.of(own.path()) : Stream.empty())
                        .collect(Collectors.toCollection(LinkedHashSet::new))));
        // Given frames that lack its animation, Godot takes their first.
        if (!node.values.holds(NodeProperties.ANIMATION)
                && node.frames.named(NodeProperties.ANIMATION.initial()).isEmpty()) {
            node.frames.names().stream()
                    .findFirst()
                    .ifPresent(first -> node.values = node.values.with(NodeProperties.ANIMATION, first));
        }
    }
}
