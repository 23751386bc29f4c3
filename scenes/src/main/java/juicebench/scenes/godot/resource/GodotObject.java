package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.param.Vec;

/** A node or a resource. A property holds a number, a boolean, text, a Vec, a {@link Literal}, a {@link Link}, a resource, or a list or map of those. */
public final class GodotObject {
    /** Another file, by a path from the one that names it. */
    public record Link(String type, String path) {}

    public final String type;
    final String name;
    final Optional<Link> instanceOf;
    public final Map<String, Object> properties = new LinkedHashMap<>();
    public final List<GodotObject> children = new ArrayList<>();
    String within = "";

    private GodotObject(String type, String name, Optional<Link> instanceOf) {
        this.type = type;
        this.name = name;
        this.instanceOf = instanceOf;
    }

    public static GodotObject resource(String type) {
        return node("", type);
    }

    public static GodotObject node(String name, String type) {
        return new GodotObject(type, name, Optional.empty());
    }

    public static GodotObject instance(String name, Link scene) {
        return new GodotObject("", name, Optional.of(scene));
    }

    /** Shows the picture over a box, unfiltered. */
    public static GodotObject sprite(String name, Link picture, Vec corner, Vec scale) {
        return node(name, "Sprite2D")
                .unfiltered()
                .with("position", corner)
                .with("scale", scale)
                .with("texture", picture)
                .with("centered", false);
    }

    /** As the child of an instance, puts it under a node that is inside that instance. */
    public GodotObject under(String path) {
        within = "/" + path;
        return this;
    }

    public GodotObject unfiltered() {
        return with("texture_filter", 1);
    }

    public GodotObject with(String property, Object value) {
        properties.put(property, value);
        return this;
    }

    public GodotObject holding(GodotObject child) {
        children.add(child);
        return this;
    }
}
