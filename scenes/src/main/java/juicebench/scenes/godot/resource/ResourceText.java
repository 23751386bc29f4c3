package juicebench.scenes.godot.resource;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Writes a .tscn or a .tres. */
public final class ResourceText {
    private final UnaryOperator<String> paths;
    private final List<GodotObject.Link> links = new ArrayList<>();
    private final List<String> resources = new ArrayList<>();

    private ResourceText(UnaryOperator<String> paths) {
        this.paths = paths;
    }

    public static String scene(GodotObject root) {
        ResourceText writer = new ResourceText(UnaryOperator.identity());
        return writer.whole("gd_scene", writer.node(root, ""));
    }

    /** {@code paths} respells the path of each link. */
    public static String resource(GodotObject resource, UnaryOperator<String> paths) {
        ResourceText writer = new ResourceText(paths);
        return writer.whole(
                "gd_resource type=\"" + resource.type + "\"", "\n[resource]\n" + writer.properties(resource));
    }

    private String whole(String head, String body) {
        StringBuilder text = new StringBuilder("[" + head + " format=3]\n" + (links.isEmpty() ? "" : "\n"));
        for (GodotObject.Link link : links) {
            text.append("[ext_resource type=\"" + link.type() + "\" path="
                    + Literal.of(paths.apply(link.path())).text() + " id=\"" + (links.indexOf(link) + 1) + "\"]\n");
        }
        return text + String.join("", resources) + body;
    }

    private String node(GodotObject node, String parent) {
        String head = "\n[node name=\"" + node.name + "\"" + (node.type.isEmpty() ? "" : " type=\"" + node.type + "\"")
                + (parent.isEmpty() ? "" : " parent=\"" + parent + "\"")
                + node.instanceOf.map(scene -> " instance=" + value(scene)).orElse("") + "]\n";
        String own = parent.isEmpty() ? "." : parent.equals(".") ? node.name : parent + "/" + node.name;
        return head
                + properties(node)
                + node.children.stream()
                        .map(child -> node(child, own + child.within))
                        .collect(joining());
    }

    private String properties(GodotObject part) {
        return part.properties.entrySet().stream()
                .map(property -> property.getKey() + " = " + value(property.getValue()) + "\n")
                .collect(joining());
    }

    private String value(Object value) {
        if (value instanceof GodotObject.Link link) {
            if (!links.contains(link)) {
                links.add(link);
            }
            return "ExtResource(\"" + (links.indexOf(link) + 1) + "\")";
        } else if (value instanceof GodotObject resource) {
            // First, since what it holds must stand above it.
            String properties = properties(resource);
            String id = "\"" + resource.type + "_" + (resources.size() + 1) + "\"";
            resources.add("\n[sub_resource type=\"" + resource.type + "\" id=" + id + "]\n" + properties);
            return "SubResource(" + id + ")";
        } else if (value instanceof List<?> elements) {
            return elements.stream()
                    .map(element -> value(requireNonNull(element)))
                    .collect(joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> value(field.getKey()) + ": " + value(field.getValue()))
                    .collect(joining(",\n", "{\n", "\n}"));
        }
        return Literal.of(value).text();
    }
}
