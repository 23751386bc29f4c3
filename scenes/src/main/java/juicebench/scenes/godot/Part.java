package juicebench.scenes.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.param.Vec;

/** A node or a resource. A property holds a number, a boolean, text, a Vec, a {@link Literal}, a {@link Link}, a resource, or a list or map of those. */
public final class Part {
    /** Another file, by a path from the one that names it. */
    public record Link(String type, String path) {}

    final String type;
    final String name;
    final Optional<Link> instanceOf;
    final Map<String, Object> properties = new LinkedHashMap<>();
    final List<Part> children = new ArrayList<>();
    String within = "";

    private Part(String type, String name, Optional<Link> instanceOf) {
        this.type = type;
        this.name = name;
        this.instanceOf = instanceOf;
    }

    public static Part resource(String type) {
        return node("", type);
    }

    public static Part node(String name, String type) {
        return new Part(type, name, Optional.empty());
    }

    public static Part instance(String name, Link scene) {
        return new Part("", name, Optional.of(scene));
    }

    /** Shows the picture over a box, unfiltered. */
    public static Part sprite(String name, Link picture, Vec corner, Vec scale) {
        return node(name, "Sprite2D")
                .unfiltered()
                .with("position", corner)
                .with("scale", scale)
                .with("texture", picture)
                .with("centered", false);
    }

    /** As the child of an instance, puts it under a node that is inside that instance. */
    public Part under(String path) {
        within = "/" + path;
        return this;
    }

    public Part unfiltered() {
        return with("texture_filter", 1);
    }

    public Part with(String property, Object value) {
        properties.put(property, value);
        return this;
    }

    public Part holding(Part child) {
        children.add(child);
        return this;
    }
}
