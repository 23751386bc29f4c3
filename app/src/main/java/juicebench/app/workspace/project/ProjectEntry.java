package juicebench.app.workspace.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.subject.SpriteFiles;
import org.apache.commons.lang3.StringUtils;

/**
 * A file of a project that can be opened.
 *
 * @param folder from the project's root
 */
public record ProjectEntry(Path file, String name, String folder, Kind kind) {
    public enum Kind {
        SPRITES,
        SCENES,
        MATERIALS,
        SHADERS
    }

    /** By name. It reads no more than the start of a file. */
    public static List<ProjectEntry> allIn(Path root) {
        return new ProjectFiles(root)
                .all().stream()
                        .flatMap(file -> kindOf(file).stream()
                                .map(kind -> new ProjectEntry(
                                        file,
                                        String.valueOf(file.getFileName()),
                                        root.relativize(file.resolveSibling(""))
                                                .toString()
                                                .replace('\\', '/'),
                                        kind)))
                        .sorted(Comparator.comparing(ProjectEntry::name, String.CASE_INSENSITIVE_ORDER))
                        .toList();
    }

    /** Whether its path has each of the words, in any case. */
    public boolean matches(String words) {
        String path = (folder + "/" + name).toLowerCase(Locale.ROOT);
        return Stream.of(StringUtils.split(words.toLowerCase(Locale.ROOT))).allMatch(path::contains);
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
        }
        return Optional.of(Kind.MATERIALS)
                .filter(unused -> ShaderFiles.isResource(name)
                        && ProjectFiles.headOf(file).contains("gd_resource type=\"ShaderMaterial\""));
    }
}
