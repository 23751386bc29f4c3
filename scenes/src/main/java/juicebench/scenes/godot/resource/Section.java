package juicebench.scenes.godot.resource;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A head in square brackets, and the properties under it. The settings above a file's first head have no kind.
 *
 * @param opening the text up to the end of the kind, with any blanks and comments before the bracket
 * @param closing the text from the last attribute to the end of the head
 */
public record Section(
        String kind, String opening, List<Property> attributes, String closing, List<Property> properties) {
    public static Section of(String before, String kind) {
        return kind.isEmpty()
                ? new Section("", "", List.of(), "", List.of())
                : new Section(kind, before + "[" + kind, List.of(), "]", List.of());
    }

    public Optional<Variant> attribute(String key) {
        return find(attributes, key).map(Property::value);
    }

    /** Empty if it is not there. */
    public String textOf(String attribute) {
        return attribute(attribute).map(Variant::textOf).orElse("");
    }

    public Optional<Property> property(String key) {
        return find(properties, key);
    }

    public Section withAttribute(String key, Variant value) {
        return new Section(kind, opening, put(attributes, Property.of(" ", key, "=", value)), closing, properties);
    }

    public Section withoutAttribute(String key) {
        return new Section(
                kind,
                opening,
                attributes.stream().filter(each -> !each.key().equals(key)).toList(),
                closing,
                properties);
    }

    public Section withProperties(List<Property> others) {
        return new Section(kind, opening, attributes, closing, others);
    }

    /** A property that is there already keeps its place, and all but its value. */
    Section with(Property property) {
        return withProperties(put(properties, property));
    }

    /** As an edit of a user's file. A new line goes before the first of {@code later}, since Godot sets them in order. */
    public Section setting(String key, Variant value, List<String> later, String lineEnd) {
        Property fresh = Property.of(lineEnd, key, " = ", value);
        if (property(key).isPresent()) {
            return with(fresh);
        }
        List<Property> all = new ArrayList<>(properties);
        all.add(
                (int) properties.stream()
                        .takeWhile(each -> !later.contains(each.key()))
                        .count(),
                fresh);
        return withProperties(all);
    }

    public Section without(String key) {
        return withProperties(
                properties.stream().filter(each -> !each.key().equals(key)).toList());
    }

    void appendTo(StringBuilder text) {
        text.append(opening);
        attributes.forEach(each -> text.append(each.lead()).append(each.spelled()));
        text.append(closing);
        properties.forEach(each -> text.append(each.lead()).append(each.spelled()));
    }

    /** Of two with one key, Godot takes the last. */
    private static Optional<Property> find(List<Property> all, String key) {
        return all.stream().filter(each -> each.key().equals(key)).reduce((first, last) -> last);
    }

    private static List<Property> put(List<Property> all, Property fresh) {
        return find(all, fresh.key()).isEmpty()
                ? Stream.concat(all.stream(), Stream.of(fresh)).toList()
                : all.stream()
                        .map(each -> each.key().equals(fresh.key()) ? each.with(fresh.value()) : each)
                        .toList();
    }
}
