package juicebench.scenes.subject.node;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.subject.tree.NodeTree;
import juicebench.scenes.subject.tree.SceneNode;

/** Which of a scene's nodes and resources use each resource. */
final class ResourceSharing {
    private final NodeTree tree;
    private final ResourceLoader loader;
    private final Map<GodotObject, Integer> references = new HashMap<>();

    ResourceSharing(NodeTree tree, ResourceLoader loader) {
        this.tree = tree;
        this.loader = loader;
        tree.nodes().values().stream().flatMap(SceneNode::resources).forEach(this::count);
    }

    /** Whether another property in the scene refers to this value, or to a resource inside it. */
    boolean isShared(Variant value) {
        return reaches(value, resource -> references.getOrDefault(resource, 0) > 1, new HashMap<>());
    }

    List<SceneNode> usersOf(GodotObject resource) {
        Map<GodotObject, Boolean> known = new HashMap<>();
        return tree.nodes().values().stream()
                .filter(node -> node.resources().anyMatch(value -> reaches(value, resource::equals, known)))
                .toList();
    }

    private void count(Variant value) {
        for (GodotObject resource : resourcesIn(value)) {
            if (references.merge(resource, 1, Integer::sum) == 1) {
                resource.properties().values().forEach(this::count);
            }
        }
    }

    private boolean reaches(Variant value, Predicate<GodotObject> wanted, Map<GodotObject, Boolean> known) {
        for (GodotObject resource : resourcesIn(value)) {
            // False while it is being searched, which ends a cycle.
            if (known.putIfAbsent(resource, false) == null) {
                known.put(
                        resource,
                        wanted.test(resource)
                                || resource.properties().values().stream()
                                        .anyMatch(inner -> reaches(inner, wanted, known)));
            }
            if (known.getOrDefault(resource, false)) {
                return true;
            }
        }
        return false;
    }

    private List<GodotObject> resourcesIn(Variant value) {
        if (value instanceof GodotObject
                || (value instanceof Variant.Link link && ShaderFiles.isResource(link.path()))) {
            try {
                return loader.follow(value).stream().toList();
            } catch (BadInputException unreadable) {
                return List.of();
            }
        }
        return Variant.elementsOf(value).stream()
                .flatMap(element -> resourcesIn(element).stream())
                .toList();
    }
}
