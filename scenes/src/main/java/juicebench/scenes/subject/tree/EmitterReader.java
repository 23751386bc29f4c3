package juicebench.scenes.subject.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.effects.particles.EmissionShape;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.EmissionPoints;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;

/** Reads the emitters of a scene, after their nodes' own properties. */
final class EmitterReader {
    private static final Pattern KEPT = Pattern.compile("(collision|trail|attractor)_\\w+");

    private final ResourceLoader loader;
    private final NodeReader nodes;
    private final Map<GodotObject, String> parts = new HashMap<>();
    private final Map<GodotObject, List<EmissionShape.Point>> points = new HashMap<>();

    EmitterReader(ResourceLoader loader, NodeReader nodes) {
        this.loader = loader;
        this.nodes = nodes;
    }

    void read(SceneNode node, EmitterKind kind) throws BadInputException {
        Optional<GodotObject> given =
                kind == EmitterKind.GPU ? loader.follow(node.get("process_material")) : Optional.empty();
        Optional<GodotObject> process = given.filter(material -> material.type().equals(NodeTree.PROCESS_MATERIAL));
        GodotObject motion = process.orElse(GodotObject.resource(""));
        GodotObject canvas = node.material
                .map(NodeMaterial::resource)
                .filter(own -> own.type().equals("CanvasItemMaterial"))
                .orElse(GodotObject.resource(""));
        Values values = node.values
                .with(nodes.valuesOf(node, kind.ofProcess(), motion::get))
                .with(nodes.valuesOf(node, EmitterParams.OF_CANVAS_MATERIAL, canvas::get));

        Map<String, Variant> kept = new TreeMap<>();
        Map.of("", node.properties, Emitter.OF_PROCESS, motion.properties())
                .forEach((owner, properties) -> properties.forEach((property, value) -> {
                    if (KEPT.matcher(property).matches()
                            && (value instanceof Variant.Numeral || value instanceof Variant.Word)) {
                        kept.put(owner + property, value);
                    }
                }));
        if (values.get(kind.form()).endsWith("points") && !points.containsKey(motion)) {
            NodeReader.attempt(
                    node,
                    "emission_shape",
                    () -> points.put(
                            motion, EmissionPoints.read(kind, process.isPresent() ? motion::get : node::get, loader)));
        }
        Emitter stored = new Emitter(kind, Values.NONE, points.getOrDefault(motion, List.of()), kept).with(values);
        // A range that the file has the wrong way round is as Godot loads it.
        for (Param<?> param : kind.ofNode()) {
            node.values = stored.values().holds(param) ? with(node.values, param, stored) : node.values;
        }
        Stream<String> unsimulated = Stream.of(
                        Map.entry("a particle shader", given.isPresent() && process.isEmpty()),
                        Map.entry("an emitter with no process material", kind == EmitterKind.GPU && given.isEmpty()),
                        Map.entry("particle collisions", motion.number("collision_mode", 0) != 0),
                        Map.entry("particle trails", node.flag("trail_enabled", false)),
                        Map.entry("sub-emitters", motion.number("sub_emitter_mode", 0) != 0))
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey);
        node.emitter = Optional.of(new NodeEmitter(
                stored,
                process,
                parts.computeIfAbsent(motion, unused -> node.processPart()),
                node.material.map(NodeMaterial::part).orElse(node.materialPart()),
                unsimulated.toList()));
    }

    private static <T> Values with(Values values, Param<T> param, ValueLookup other) {
        return values.with(param, other.get(param));
    }
}
