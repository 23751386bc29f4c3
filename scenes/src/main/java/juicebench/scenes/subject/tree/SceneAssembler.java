package juicebench.scenes.subject.tree;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.particles.model.EmitterKind;
import org.apache.commons.lang3.math.NumberUtils;

/** Puts a scene together with those that it instances or inherits, as Godot does on loading it. */
final class SceneAssembler {
    private static final int MOST_NODES = 100_000;
    private static final int DEEPEST = 128;

    private final ResourceLoader loader;
    private final Path first;
    private final Map<Path, Long> counts = new HashMap<>();
    private final Map<Variant.Link, String> unreadable = new HashMap<>();
    private final List<Path> open = new ArrayList<>();

    private SceneAssembler(ResourceLoader loader, Path first) {
        this.loader = loader;
        this.first = first;
    }

    static SceneNode read(Path file, ResourceLoader loader) throws BadInputException {
        SceneAssembler assembler = new SceneAssembler(loader, file);
        GodotObject stored = loader.scene(file);
        // First, since a few small scenes that instance one another can make billions.
        assembler.count(file, stored);
        SceneNode root = new SceneNode(stored.name(), Optional.empty());
        assembler.fill(root, stored);
        return root;
    }

    /** A new GPUParticles2D, with the file as its process material. */
    static SceneNode around(Path material, ResourceLoader loader) throws BadInputException {
        SceneNode root = new SceneNode("Emitter", Optional.empty());
        root.type = EmitterKind.GPU.type();
        root.properties.put("process_material", loader.resource(material));
        return root;
    }

    private long count(Path file, GodotObject root) throws BadInputException {
        Long known = counts.get(file);
        if (open.contains(file)) {
            throw new BadInputException(first + ": its scenes hold one another in a cycle: "
                    + Stream.concat(open.stream().skip(open.indexOf(file)), Stream.of(file))
                            .map(each -> String.valueOf(each.getFileName()))
                            .collect(Collectors.joining(" > ")));
        } else if (known != null) {
            return known;
        }
        open.add(file);
        requireAtMost(open.size(), DEEPEST, "scenes inside one another");
        long count = 0;
        for (Deque<GodotObject> left = new ArrayDeque<>(List.of(root)); !left.isEmpty(); ) {
            GodotObject node = left.pop();
            left.addAll(node.children());
            Optional<GodotObject> instanced = instanced(node);
            count += instanced.isPresent()
                    ? count(loader.fileOf(node.instanceOf().orElseThrow()), instanced.get())
                    : 1;
            requireAtMost(count, MOST_NODES, "nodes, with those of its instances");
        }
        open.remove(file);
        counts.put(file, count);
        return count;
    }

    /** A scene that cannot be read matters only to its own node. */
    private Optional<GodotObject> instanced(GodotObject node) {
        Variant.Link link = node.instanceOf().orElse(null);
        try {
            return link == null || unreadable.containsKey(link) || isModel(link)
                    ? Optional.empty()
                    : Optional.of(loader.scene(loader.fileOf(link)));
        } catch (BadInputException e) {
            unreadable.put(requireNonNull(link), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private static boolean isModel(Variant.Link scene) {
        return scene.path().matches("(?is).*\\.(glb|gltf|blend|fbx|dae|obj|escn)");
    }

    private void fill(SceneNode node, GodotObject stored) throws BadInputException {
        requireAtMost(node.depth(), DEEPEST, "nodes inside one another");
        Optional<GodotObject> instanced = instanced(stored);
        if (instanced.isPresent()) {
            fill(node, instanced.get());
            node.isInstance = true;
        } else if (stored.instanceOf().filter(SceneAssembler::isModel).isPresent()) {
            node.type = "Node3D";
        } else {
            stored.instanceOf().map(unreadable::get).ifPresent(node.problems::add);
        }
        node.type = stored.type().isEmpty() ? node.type : stored.type();
        node.properties.putAll(stored.properties());
        for (GodotObject child : stored.children()) {
            Optional<SceneNode> parent = node.find(child.within());
            boolean isNew = !child.type().isEmpty() || child.instanceOf().isPresent();
            // As in Godot, the changes to a node that its scene no longer has are dropped.
            Optional<SceneNode> own = isNew
                    ? Optional.of(add(parent.orElse(node), child))
                    : parent.map(found -> found.byName.get(child.name()));
            if (own.isPresent()) {
                fill(own.get(), child);
            }
        }
    }

    private static SceneNode add(SceneNode parent, GodotObject stored) {
        String wanted = stored.name().isEmpty() || stored.name().equals(".")
                ? "Node"
                : stored.name().replace('/', '_');
        String name = wanted;
        for (int number = parent.children.size() + 1; parent.byName.containsKey(name); number++) {
            name = wanted + number;
        }
        SceneNode child = new SceneNode(name, Optional.of(parent));
        int index = NumberUtils.toInt(
                stored.origin().map(origin -> origin.section().textOf("index")).orElse(""), -1);
        parent.children.add(index < 0 || index > parent.children.size() ? parent.children.size() : index, child);
        parent.byName.put(name, child);
        return child;
    }

    private void requireAtMost(long count, int most, String what) throws BadInputException {
        if (count > most) {
            throw new BadInputException(first + ": has more than " + most + " " + what + ", which is the limit");
        }
    }
}
