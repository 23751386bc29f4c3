package juicebench.scenes.godot.edit;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Section;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.PictureParam;
import org.apache.commons.lang3.StringUtils;

/** One scene or resource while it is being changed. */
final class EditedFile {
    private static final String EXTERNAL = "ext_resource";
    private static final String INNER = "sub_resource";
    private static final String NODE = "node";

    private final Path file;
    private final ResourceLoader loader;
    private final String before;
    private final String lineEnd;
    private final List<Section> sections;
    private final String tail;

    EditedFile(Path file, ResourceLoader loader) throws BadInputException {
        this.file = file;
        this.loader = loader;
        try {
            before = Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new BadInputException(file + ": is not UTF-8 text, as Godot saves it, so it is left alone");
        } catch (IOException e) {
            throw new BadInputException(file + ": " + Wording.whyUnreadable(file, e));
        }
        if (!StringUtils.stripStart(before, "\uFEFF").equals(loader.texts().get(file))) {
            throw new BadInputException(file + ": has just been saved by another program; try again");
        }
        lineEnd = before.contains("\r\n") ? "\r\n" : "\n";
        GodotFile parsed = GodotFile.parse(file.toString(), before);
        sections = new ArrayList<>(parsed.sections());
        tail = parsed.tail();
    }

    /** Finds that same resource as other edits move it. */
    static Predicate<Section> isLike(Section resource) {
        return section ->
                section.kind().equals(resource.kind()) && section.textOf("id").equals(resource.textOf("id"));
    }

    /** A node that comes with an instance gets a section, and the {@code instances} round it are made editable, as Godot's editor does it. */
    Predicate<Section> node(String path, List<String> instances) {
        String parent = path.contains("/") ? StringUtils.substringBeforeLast(path, "/") : ".";
        String name = path.substring(path.lastIndexOf('/') + 1);
        Predicate<Section> isIt = section -> section.kind().equals(NODE)
                && (path.equals(".")
                        ? section.attribute("parent").isEmpty()
                        : section.textOf("parent").equals(parent)
                                && section.textOf("name").equals(name));
        if (sections.stream().noneMatch(isIt)) {
            sections.add(
                    last(NODE) + 1,
                    fresh(2, NODE).withAttribute("name", Variant.of(name)).withAttribute("parent", Variant.of(parent)));
            for (String instance : instances) {
                if (sections.stream()
                        .noneMatch(section -> section.kind().equals("editable")
                                && section.textOf("path").equals(instance))) {
                    sections.add(fresh(last("editable") < 0 ? 2 : 1, "editable")
                            .withAttribute("path", Variant.of(instance)));
                }
            }
        }
        return isIt;
    }

    void set(Predicate<Section> owner, String key, Variant value, List<String> later) throws BadValueException {
        Variant referring = referring(value, owner);
        int place = placeOf(owner);
        sections.set(place, sections.get(place).setting(key, referring, later, lineEnd));
    }

    void remove(Predicate<Section> owner, String key) {
        sections.set(placeOf(owner), sections.get(placeOf(owner)).without(key));
    }

    FileChange change() {
        return new FileChange(file, before, new GodotFile(sections, tail).text());
    }

    /** With each link and each resource in a section of its own, above its user. */
    private Variant referring(Variant value, Predicate<Section> user) throws BadValueException {
        if (value instanceof Variant.Link link && !link.from().isEmpty()) {
            // It was read from this file, and has its section.
            return Variant.reference(
                    "ExtResource",
                    sections.get(placeOf(section -> section.kind().equals(EXTERNAL)
                                    && section.textOf("path").equals(link.path())))
                            .textOf("id"));
        } else if (value instanceof Variant.Link link) {
            return Variant.reference("ExtResource", external(link));
        } else if (value instanceof GodotObject known && known.origin().isPresent()) {
            return Variant.reference(
                    "SubResource", known.origin().get().section().textOf("id"));
        } else if (value instanceof GodotObject resource) {
            Map<String, Variant> properties = new LinkedHashMap<>();
            for (Map.Entry<String, Variant> property : resource.properties().entrySet()) {
                properties.put(property.getKey(), referring(property.getValue(), user));
            }
            String id = freeId(resource.type());
            Section section = fresh(2, INNER)
                    .withAttribute("type", Variant.of(resource.type()))
                    .withAttribute("id", Variant.of(id));
            for (Map.Entry<String, Variant> property : properties.entrySet()) {
                section = section.setting(property.getKey(), property.getValue(), List.of(), lineEnd);
            }
            sections.add(placeOf(user.or(each -> each.kind().equals(NODE))), section);
            return Variant.reference("SubResource", id);
        } else if (value instanceof Variant.Array array) {
            List<Variant> elements = new ArrayList<>();
            for (Variant element : array.elements()) {
                elements.add(referring(element, user));
            }
            return new Variant.Array(elements);
        }
        return value;
    }

    private String external(Variant.Link link) throws BadValueException {
        Path picture = Path.of(link.path());
        Path root = Art.realFolder(loader.project().root());
        if (!picture.startsWith(root) || !Files.isRegularFile(picture)) {
            throw new BadValueException(picture + " is not in the project; copy it into " + root + " first");
        }
        String path = "res://" + PictureParam.spell(picture, root);
        Optional<Section> known = sections.stream()
                .filter(section -> section.kind().equals(EXTERNAL)
                        && section.textOf("path").equals(path))
                .findFirst();
        if (known.isPresent()) {
            return known.get().textOf("id");
        }
        String id = freeId(String.valueOf(last(EXTERNAL) < 0 ? 1 : last(EXTERNAL) + 1));
        Section head = fresh(last(EXTERNAL) < 0 ? 2 : 1, EXTERNAL).withAttribute("type", Variant.of(link.type()));
        sections.add(
                Math.max(0, last(EXTERNAL)) + 1,
                ProjectFiles.uidOf(picture)
                        .map(uid -> head.withAttribute("uid", Variant.of(uid)))
                        .orElse(head)
                        .withAttribute("path", Variant.of(path))
                        .withAttribute("id", Variant.of(id)));
        return id;
    }

    private String freeId(String stem) {
        Set<String> taken =
                sections.stream().map(section -> section.textOf("id")).collect(Collectors.toSet());
        return Stream.iterate(1, number -> number + 1)
                .map(number -> stem + "_tuned" + number)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private Section fresh(int lineEnds, String kind) {
        return Section.of(lineEnd.repeat(lineEnds), kind);
    }

    private int placeOf(Predicate<Section> wanted) {
        return IntStream.range(0, sections.size())
                .filter(place -> wanted.test(sections.get(place)))
                .findFirst()
                .orElseThrow();
    }

    private int last(String kind) {
        return IntStream.range(0, sections.size())
                .filter(place -> sections.get(place).kind().equals(kind))
                .max()
                .orElse(-1);
    }
}
