package juicebench.scenes.subject.tree;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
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
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;

/** Gives each node of a tree its values, its pictures and its material. */
final class NodeReader {
    private final ResourceLoader loader;
    private final TextureReader textures;
    private final NodeMaterials materials;
    private final EmitterReader emitters;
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
        emitters = new EmitterReader(loader, this);
    }

    void read(SceneNode node) {
        node.values = valuesOf(node, node.kind().properties(), node::get);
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
        EmitterKind.ofType(node.type)
                .ifPresent(kind -> attempt(node, "process_material", () -> emitters.read(node, kind)));
    }

    /** Of those that are {@code stored}, in the node or in one of its resources. */
    Values valuesOf(SceneNode node, List<Param<?>> params, Function<String, Variant> stored) {
        AtomicReference<Values> values = new AtomicReference<>(Values.NONE);
        for (Param<?> param : params) {
            if (!stored.apply(param.key()).equals(Variant.Word.NULL)) {
                attempt(
                        node,
                        param.key(),
                        () -> values.set(with(requireNonNull(values.get()), param, stored.apply(param.key()))));
            }
        }
        return requireNonNull(values.get());
    }

    /** A value of one of the node's properties, as its file or an animation has it. */
    Object valueOf(Param<?> param, Variant value) throws BadInputException, BadValueException {
        if (param instanceof PictureParam picture) {
            return picture.use() == PictureParam.Use.OVER_LIFE ? textures.readOverLife(value) : textures.read(value);
        }
        boolean isTooMuch = Stream.of(EmitterParams.AMOUNT, EmitterParams.PREPROCESS)
                .anyMatch(limited -> limited.equals(param)
                        && Variant.numberOf(value, 0)
                                > limited.bounds().orElseThrow().max());
        if (isTooMuch) {
            // Its default would be another emitter altogether.
            throw new BadInputException(value.spelled() + " is past the limit of "
                    + Numbers.format(param.bounds().orElseThrow().max()));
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
    private <T> Values with(Values values, Param<T> param, Variant stored) throws BadInputException, BadValueException {
        return values.with(param, (T) valueOf(param, stored));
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
