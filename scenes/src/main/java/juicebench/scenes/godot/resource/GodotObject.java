package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.param.Vec;

/** A node or a resource, with its properties and its children. */
public final class GodotObject implements Variant {
    private final String type;
    private final String name;
    private final Optional<Link> instanceOf;
    private final Map<String, Variant> properties = new LinkedHashMap<>();
    private final List<GodotObject> children = new ArrayList<>();
    private String within = "";
    private Optional<Origin> origin = Optional.empty();

    /** Where it was read. */
    public record Origin(String file, Section section) {}

    GodotObject(String type, String name, Optional<Link> instanceOf) {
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
        within = path;
        return this;
    }

    GodotObject readAt(Origin place) {
        origin = Optional.of(place);
        return this;
    }

    /** Empty for one that was made here. */
    public Optional<Origin> origin() {
        return origin;
    }

    public GodotObject unfiltered() {
        return with("texture_filter", 1);
    }

    /** The value is one that {@link Variant#of} takes. */
    public GodotObject with(String property, Object value) {
        properties.put(property, Variant.of(value));
        return this;
    }

    public GodotObject holding(GodotObject child) {
        children.add(child);
        return this;
    }

    /** Empty for an instance, or for a node inside one. */
    public String type() {
        return type;
    }

    public String name() {
        return name;
    }

    public Optional<Link> instanceOf() {
        return instanceOf;
    }

    /** As {@link #under} set it, or empty. */
    public String within() {
        return within;
    }

    public Map<String, Variant> properties() {
        return Collections.unmodifiableMap(properties);
    }

    public List<GodotObject> children() {
        return Collections.unmodifiableList(children);
    }

    public Variant get(String property) {
        return properties.getOrDefault(property, Word.NULL);
    }

    public double number(String property, double otherwise) {
        return Variant.numberOf(get(property), otherwise);
    }

    /** Its type alone. In a file it has a section of its own. */
    @Override
    public String spelled() {
        return "Object(" + type + ")";
    }
}
