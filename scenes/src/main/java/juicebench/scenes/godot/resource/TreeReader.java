package juicebench.scenes.godot.resource;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a file's sections together as a tree of objects. A reference that leads nowhere stays as it is spelled. */
final class TreeReader {
    private final GodotFile file;
    private final String name;
    private final Map<List<String>, Variant> referable = new HashMap<>();
    private final Map<String, GodotObject> nodes = new HashMap<>();

    TreeReader(GodotFile file, String name) {
        this.name = name;
        this.file = file;
    }

    GodotObject root() {
        // All are made before any is filled, since a file that was typed may refer ahead.
        List<Runnable> fillings = new ArrayList<>();
        for (Section section : file.sections()) {
            String type = section.textOf("type");
            if (section.kind().equals("ext_resource")) {
                referable.putIfAbsent(
                        List.of("ExtResource", section.textOf("id")),
                        section.attribute("path").isPresent()
                                ? new Variant.Link(type, section.textOf("path"), section.textOf("uid"), name)
                                : GodotObject.resource(type));
            } else if (section.kind().equals("sub_resource")) {
                GodotObject resource = GodotObject.resource(type);
                referable.putIfAbsent(List.of("SubResource", section.textOf("id")), resource);
                fillings.add(() -> fill(resource, section));
            } else if (section.kind().equals("node")) {
                fillings.add(() -> addNode(section));
            }
        }
        fillings.forEach(Runnable::run);
        GodotObject resource = GodotObject.resource(
                file.section("gd_resource").map(head -> head.textOf("type")).orElse(""));
        file.section("resource").ifPresent(section -> fill(resource, section));
        return nodes.getOrDefault(".", resource);
    }

    private void addNode(Section section) {
        Optional<Variant.Link> scene = section.attribute("instance")
                .map(this::resolved)
                .filter(Variant.Link.class::isInstance)
                .map(Variant.Link.class::cast);
        GodotObject node = new GodotObject(section.textOf("type"), section.textOf("name"), scene);
        fill(node, section);
        if (nodes.putIfAbsent(".", node) == null) {
            return;
        }
        // A parent that is not in this file lies inside the nearest instance above it.
        String parent = section.attribute("parent").map(Variant::textOf).orElse(".");
        String known = parent;
        while (!nodes.containsKey(known)) {
            known = known.contains("/") ? known.substring(0, known.lastIndexOf('/')) : ".";
        }
        requireNonNull(nodes.get(known))
                .holding(
                        known.equals(parent)
                                ? node
                                : node.under(known.equals(".") ? parent : parent.substring(known.length() + 1)));
        nodes.putIfAbsent(TreeWriter.below(parent, node.name()), node);
    }

    private void fill(GodotObject owner, Section section) {
        owner.readAt(new GodotObject.Origin(name, section));
        section.properties().forEach(property -> owner.with(property.key(), resolved(property.value())));
    }

    private Variant resolved(Variant value) {
        Variant referred =
                value instanceof Variant.Call call && call.arguments().size() == 1
                        ? referable.get(List.of(
                                call.name(), Variant.textOf(call.arguments().get(0))))
                        : null;
        return referred == null ? value.withInner(this::resolved) : referred;
    }
}
