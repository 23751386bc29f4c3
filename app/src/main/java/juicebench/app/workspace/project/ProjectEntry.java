package juicebench.app.workspace.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.Section;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.tree.NodeTree;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * A file of a project that can be opened.
 *
 * @param file of an emitter or a material in a scene, as an {@link EmitterName} spells it
 * @param folder from the project's root. For those it is its scene.
 */
public record ProjectEntry(Path file, String name, String folder, Kind kind) {
    private static final int MOST_MEGABYTES = 64;
    private static final Set<String> DRAWN_WITH_MATERIAL =
            Set.of("Sprite2D", "AnimatedSprite2D", "TextureRect", "ColorRect");

    public enum Kind {
        SPRITES,
        SCENES,
        EMITTERS,
        MATERIALS,
        SHADERS
    }

    /** By name. It reads no more than the start of a file, unless that is a scene. */
    public static List<ProjectEntry> allIn(Path root) {
        return new ProjectFiles(root)
                .all().stream()
                        .flatMap(file -> kindOf(file).stream()
                                .flatMap(kind -> Stream.concat(
                                        Stream.of(new ProjectEntry(
                                                file,
                                                String.valueOf(file.getFileName()),
                                                spelled(root, file.resolveSibling("")),
                                                kind)),
                                        kind == Kind.SCENES ? partsOf(root, file) : Stream.empty())))
                        .sorted(Comparator.comparing(ProjectEntry::name, String.CASE_INSENSITIVE_ORDER))
                        .toList();
    }

    /** Whether its path has each of the words, in any case. */
    public boolean matches(String words) {
        String path = (folder + "/" + name).toLowerCase(Locale.ROOT);
        return Stream.of(StringUtils.split(words.toLowerCase(Locale.ROOT))).allMatch(path::contains);
    }

    /** What a drag of it carries. Only an emitter can be dropped without the rest of its scene. */
    public Path dragged() {
        return kind == Kind.EMITTERS ? file : EmitterName.of(file).file();
    }

    /** The emitters and materials that the scene itself declares. One that comes with an instance is listed with its own scene. */
    private static Stream<ProjectEntry> partsOf(Path root, Path scene) {
        try {
            String text = TextFiles.read(scene, MOST_MEGABYTES, "a Godot scene");
            List<Section> sections = text.contains("Particles2D") || text.contains("ShaderMaterial")
                    ? GodotFile.parse(scene.toString(), text).sections()
                    : List.of();
            Set<String> materials = sections.stream()
                    .filter(section -> section.kind().equals("sub_resource")
                            && section.textOf("type").equals("ShaderMaterial"))
                    .map(section -> Variant.reference("SubResource", section.textOf("id"))
                            .spelled())
                    .collect(Collectors.toSet());
            return sections.stream()
                    .filter(section -> section.kind().equals("node"))
                    .flatMap(node -> kindOf(node, materials).stream()
                            .map(kind -> new ProjectEntry(
                                    Path.of(new EmitterName(scene, pathOf(node)).spelled()),
                                    node.textOf("name"),
                                    spelled(root, scene),
                                    kind)))
                    .toList()
                    .stream();
        } catch (BadInputException | InvalidPathException saidOnOpening) {
            return Stream.empty();
        }
    }

    private static String pathOf(Section node) {
        return node.attribute("parent").isEmpty()
                ? "."
                : Strings.CS.removeStart(node.textOf("parent") + "/" + node.textOf("name"), "./");
    }

    private static Optional<Kind> kindOf(Section node, Set<String> materials) {
        return EmitterKind.ofType(node.textOf("type")).isPresent()
                ? Optional.of(Kind.EMITTERS)
                : node.property("material")
                        .filter(material -> DRAWN_WITH_MATERIAL.contains(node.textOf("type"))
                                && materials.contains(material.value().spelled()))
                        .map(material -> Kind.MATERIALS);
    }

    private static String spelled(Path root, Path inside) {
        return root.relativize(inside).toString().replace('\\', '/');
    }

    private static Optional<Kind> kindOf(Path file) {
        String name = file.toString();
        if (name.endsWith(".import") || name.endsWith(".uid")) {
            return Optional.empty();
        } else if (FileNames.hasExtension(name, ".tscn")) {
            return Optional.of(Kind.SCENES);
        } else if (ShaderFiles.isShader(name)) {
            return Optional.of(Kind.SHADERS)
                    .filter(unused ->
                            !ProjectFiles.headOf(file).matches("(?s).*shader_type\\s+(spatial|particles|sky|fog).*"));
        } else if (SpriteFiles.isSprite(file)) {
            return Optional.of(Kind.SPRITES);
        } else if (NodeTree.isProcessMaterial(file)) {
            return Optional.of(Kind.EMITTERS);
        }
        return Optional.of(Kind.MATERIALS)
                .filter(unused -> ShaderFiles.isResource(name)
                        && ProjectFiles.headOf(file).contains("gd_resource type=\"ShaderMaterial\""));
    }
}
