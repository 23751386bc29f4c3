package juicebench.scenes.godot.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.param.PictureParam;
import juicebench.shaders.godot.Generation;

/** The Godot project that a file is in. */
public record GodotProject(Path root, Optional<Generation> generation) {
    private static final String RES = "res://";
    public static final String MARKER = "project.godot";
    private static final Pattern VERSION = Pattern.compile("(?m)^config_version\\s*=\\s*(\\d{1,4})");
    private static final Pattern TITLE = Pattern.compile("(?m)^config/name\\s*=\\s*(.*)");
    private static final int FIRST_VERSION_OF_GODOT_4 = 5;

    /** The nearest folder above that has a project.godot, or else the file's own. */
    public static GodotProject around(Path file) {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(each -> Files.isRegularFile(each.resolve(MARKER)))
                .findFirst()
                .map(root -> new GodotProject(root, generationOf(root.resolve(MARKER))))
                .orElse(new GodotProject(folder, Optional.empty()));
    }

    /** False if {@code root} is only the folder of a file that is in no project. */
    public boolean exists() {
        return Files.exists(root.resolve(MARKER));
    }

    /** What the project calls itself, which a new name for its folder leaves alone. */
    public String title() {
        return setting(root.resolve(MARKER), TITLE).orElse("");
    }

    /** With res:// if the file is in a project, and otherwise in full. */
    public static String spell(Path file) {
        GodotProject project = around(file);
        return project.exists()
                ? RES + PictureParam.spell(file, project.root())
                : PictureParam.spell(file, PictureParam.NO_FOLDER);
    }

    /** A path as {@code from} spells it: with res://, or relative to itself. */
    public Path resolve(Path from, String path) {
        return (path.startsWith(RES) ? root.resolve(path.substring(RES.length())) : from.resolveSibling(path))
                .normalize();
    }

    private static Optional<Generation> generationOf(Path marker) {
        return setting(marker, VERSION)
                .map(found ->
                        Integer.parseInt(found) >= FIRST_VERSION_OF_GODOT_4 ? Generation.GODOT_4 : Generation.GODOT_3);
    }

    private static Optional<String> setting(Path marker, Pattern line) {
        try {
            return line.matcher(TextFiles.read(marker, 1, "a project file"))
                    .results()
                    .findFirst()
                    .map(found -> found.group(1));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
