package juicebench.scenes.godot.resource;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.param.Numbers;
import juicebench.shaders.godot.Generation;
import org.jspecify.annotations.Nullable;

/** A file in Godot's text format, such as a .tres: sections, each with attributes and properties. */
public record GodotResource(Path file, List<Section> sections) {
    /** As in {@code Vector2(1, 2)}. Other values are numbers, booleans, strings, lists, or {@link #NOTHING}. */
    public record Call(String name, List<Object> arguments) {}

    public record Section(String kind, Map<String, Object> attributes, Map<String, Object> properties) {
        public String type() {
            return String.valueOf(attributes.getOrDefault("type", ""));
        }

        public double number(String property, double otherwise) {
            return properties.get(property) instanceof Double number ? number : otherwise;
        }
    }

    public static final Call NOTHING = new Call("null", List.of());

    public static GodotResource read(Path file) throws BadInputException {
        return new GodotResource(
                file, new ResourceParser(file.toString(), TextFiles.read(file, 8, "a Godot resource")).sections());
    }

    public Optional<Section> section(String kind) {
        return sections.stream().filter(section -> section.kind().equals(kind)).findFirst();
    }

    public Map<String, Object> properties() {
        return section("resource").map(Section::properties).orElse(Map.of());
    }

    public String type() {
        return section("gd_resource").map(Section::type).orElse("");
    }

    public Generation generation() {
        return section("gd_resource")
                        .filter(head ->
                                Double.valueOf(2).equals(head.attributes().get("format")))
                        .isPresent()
                ? Generation.GODOT_3
                : Generation.GODOT_4;
    }

    /** The section that an ExtResource or a SubResource stands for. */
    public Optional<Section> referredTo(@Nullable Object value) {
        if (!(value instanceof Call call) || call.arguments().size() != 1) {
            return Optional.empty();
        }
        String kind = call.name().equals("ExtResource")
                ? "ext_resource"
                : call.name().equals("SubResource") ? "sub_resource" : "";
        return sections.stream()
                .filter(section -> section.kind().equals(kind)
                        && idOf(section.attributes().get("id"))
                                .equals(idOf(call.arguments().get(0))))
                .findFirst();
    }

    /** The file of an ext_resource. One that is not where its project would have it may have been copied beside this. */
    public Optional<Path> fileOf(Section external) {
        return Optional.ofNullable(external.attributes().get("path")).map(path -> {
            Path inProject = GodotProject.around(file).resolve(file, path.toString());
            Path beside = file.resolveSibling(String.valueOf(inProject.getFileName()));
            return !Files.exists(inProject) && Files.exists(beside) ? beside : inProject;
        });
    }

    /** The shader's code, if it is in this very file. */
    public Optional<String> code() {
        Map<String, Object> holder =
                referredTo(properties().get("shader")).map(Section::properties).orElse(properties());
        return Optional.ofNullable(holder.get("code")).map(String::valueOf);
    }

    private static String idOf(@Nullable Object id) {
        return id instanceof Double number ? Numbers.format(number) : String.valueOf(id);
    }
}
