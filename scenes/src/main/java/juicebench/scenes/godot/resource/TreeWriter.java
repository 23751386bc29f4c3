package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lays a tree of objects out as the sections of a .tscn or a .tres. */
final class TreeWriter {
    private static final String GAP = "\n\n";

    private final UnaryOperator<String> paths;
    private final List<Variant.Link> links = new ArrayList<>();
    private final List<Section> externals = new ArrayList<>();
    private final List<Section> inner = new ArrayList<>();
    private final List<Section> main = new ArrayList<>();

    TreeWriter(UnaryOperator<String> paths) {
        this.paths = paths;
    }

    GodotFile scene(GodotObject root) {
        addNode(root, "");
        return under(Section.of("", "gd_scene"));
    }

    GodotFile resource(GodotObject resource) {
        main.add(Section.of(GAP, "resource").withProperties(properties(resource)));
        return under(withText(Section.of("", "gd_resource"), "type", resource.type()));
    }

    private GodotFile under(Section head) {
        return new GodotFile(
                Stream.of(List.of(head.withAttribute("format", Variant.of(3))), externals, inner, main)
                        .flatMap(List::stream)
                        .toList(),
                "\n");
    }

    private void addNode(GodotObject node, String parent) {
        Section head = withText(
                withText(withText(Section.of(GAP, "node"), "name", node.name()), "type", node.type()),
                "parent",
                parent);
        main.add(node.instanceOf()
                .map(scene -> head.withAttribute("instance", referring(scene)))
                .orElse(head)
                .withProperties(properties(node)));
        String own = parent.isEmpty() ? "." : below(parent, node.name());
        node.children().forEach(child -> addNode(child, child.within().isEmpty() ? own : below(own, child.within())));
    }

    /** The path of a node, as a scene spells it. */
    static String below(String parent, String name) {
        return parent.equals(".") ? name : parent + "/" + name;
    }

    private List<Property> properties(GodotObject owner) {
        return owner.properties().entrySet().stream()
                .map(property -> Property.of("\n", property.getKey(), " = ", referring(property.getValue())))
                .toList();
    }

    /** With each link and each resource in a section of its own, and an id in its place. */
    private Variant referring(Variant value) {
        if (value instanceof Variant.Link link) {
            if (!links.contains(link)) {
                Section head = withText(Section.of(links.isEmpty() ? GAP : "\n", "ext_resource"), "type", link.type());
                links.add(link);
                externals.add(
                        withText(withText(head, "path", paths.apply(link.path())), "id", String.valueOf(links.size())));
            }
            return Variant.reference("ExtResource", String.valueOf(links.indexOf(link) + 1));
        } else if (value instanceof GodotObject resource) {
            // First, since what it holds must stand above it.
            List<Property> properties = properties(resource);
            String id = resource.type() + "_" + (inner.size() + 1);
            inner.add(withText(withText(Section.of(GAP, "sub_resource"), "type", resource.type()), "id", id)
                    .withProperties(properties));
            return Variant.reference("SubResource", id);
        }
        return value.withInner(this::referring);
    }

    private static Section withText(Section section, String attribute, String text) {
        return text.isEmpty() ? section : section.withAttribute(attribute, Variant.of(text));
    }
}
