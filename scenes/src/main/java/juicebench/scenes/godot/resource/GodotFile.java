package juicebench.scenes.godot.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;

/**
 * A file in Godot's text format: a .tscn, a .tres, a .import or a project.godot. It gives back, byte for byte, all that was not changed.
 *
 * @param tail the text after the last value
 */
public record GodotFile(List<Section> sections, String tail) {
    public static final GodotFile EMPTY = new GodotFile(List.of(), "\n");

    /** A scene or a resource. {@code name} is how a message calls it. */
    public static GodotFile parse(String name, String text) throws BadInputException {
        return new GodotFileParser(name, text).whole();
    }

    /** Any such file, as far as it can be read. The rest is its tail, so none of it is lost. */
    public static GodotFile parseStart(String text) {
        return new GodotFileParser("", text).start();
    }

    /** Changes a file of any encoding, and leaves its other bytes. {@code change} sees each byte as one letter. */
    public static byte[] edit(byte[] file, UnaryOperator<GodotFile> change) {
        return change.apply(ofBytes(file)).text().getBytes(ISO_8859_1);
    }

    /** As {@link #edit} sees it. */
    public static GodotFile ofBytes(byte[] file) {
        return parseStart(new String(file, ISO_8859_1));
    }

    public static GodotFile ofScene(GodotObject root) {
        return new TreeWriter(UnaryOperator.identity()).scene(root);
    }

    /** {@code paths} respells the path of each link. */
    public static GodotFile ofResource(GodotObject resource, UnaryOperator<String> paths) {
        return new TreeWriter(paths).resource(resource);
    }

    /** A resource, or the root of a scene's nodes, with all that it holds and refers to. */
    public GodotObject root() {
        return root("");
    }

    /** Each object and each link remembers that it is from the file with this name. */
    public GodotObject root(String name) {
        return new TreeReader(this, name).root();
    }

    public Optional<Section> section(String kind) {
        return sections.stream().filter(section -> section.kind().equals(kind)).findFirst();
    }

    public Optional<Property> property(String kind, String key) {
        return section(kind).flatMap(section -> section.property(key));
    }

    /** With each section of this kind changed. */
    public GodotFile with(String kind, UnaryOperator<Section> change) {
        return new GodotFile(
                sections.stream()
                        .map(section -> section.kind().equals(kind) ? change.apply(section) : section)
                        .toList(),
                tail);
    }

    /** For a project.godot or a .import. What is not there yet goes at the end, laid out as Godot would. */
    public GodotFile withSetting(String kind, String key, Object value) {
        if (section(kind).isEmpty()) {
            Section added = Section.of(sections.isEmpty() ? "" : "\n\n", kind);
            return new GodotFile(
                            Stream.concat(sections.stream(), Stream.of(added)).toList(), tail)
                    .withSetting(kind, key, value);
        }
        String afterHead = kind.isEmpty() ? "" : "\n\n";
        return with(
                kind,
                section -> section.with(
                        Property.of(section.properties().isEmpty() ? afterHead : "\n", key, "=", Variant.of(value))));
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        sections.forEach(section -> section.appendTo(text));
        return text.append(tail).toString();
    }
}
