package juicebench.app.workspace.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.tree.NodeTree;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * A file of a project that can be opened.
 *
 * @param file of an emitter in a scene, as an {@link EmitterName} spells it
 * @param folder from the project's root. For such an emitter it is its scene.
 */
public record ProjectEntry(Path file, String name, String folder, Kind kind) {
    private static final int MOST_MEGABYTES = 64;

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
                                        kind == Kind.SCENES ? emittersIn(root, file) : Stream.empty())))
                        .sorted(Comparator.comparing(ProjectEntry::name, String.CASE_INSENSITIVE_ORDER))
                        .toList();
    }

    /** Whether its path has each of the words, in any case. */
    public boolean matches(String words) {
        String path = (folder + "/" + name).toLowerCase(Locale.ROOT);
        return Stream.of(StringUtils.split(words.toLowerCase(Locale.ROOT))).allMatch(path::contains);
    }

    /** Those that the scene itself declares. One that comes with an instance is listed with its own scene. */
    private static Stream<ProjectEntry> emittersIn(Path root, Path scene) {
        try {
            String text = TextFiles.read(scene, MOST_MEGABYTES, "a Godot scene");
            return (text.contains("Particles2D") ? GodotFile.parse(scene.toString(), text) : GodotFile.EMPTY)
                    .sections().stream()
                            .filter(section -> section.kind().equals("node")
                                    && EmitterKind.ofType(section.textOf("type"))
                                            .isPresent())
                            .map(node -> new ProjectEntry(
                                    Path.of(new EmitterName(
                                                    scene,
                                                    node.attribute("parent").isEmpty()
                                                            ? "."
                                                            : Strings.CS.removeStart(
                                                                    node.textOf("parent") + "/" + node.textOf("name"),
                                                                    "./"))
                                            .spelled()),
                                    node.textOf("name"),
                                    spelled(root, scene),
                                    Kind.EMITTERS))
                            .toList()
                            .stream();
        } catch (BadInputException | InvalidPathException saidOnOpening) {
            return Stream.empty();
        }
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
