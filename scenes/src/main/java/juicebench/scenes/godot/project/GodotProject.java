package juicebench.scenes.godot.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.TextFiles;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.resource.Property;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.PictureParam;
import juicebench.shaders.godot.Generation;

/** The Godot project that a file is in. */
public record GodotProject(Path root, Optional<Generation> generation) {
    private static final String RES = "res://";
    public static final String MARKER = "project.godot";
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
        return settingsIn(root.resolve(MARKER))
                .property("application", "config/name")
                .map(Property::spelled)
                .orElse("");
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
        return settingsIn(marker)
                .property("", "config_version")
                .map(Property::value)
                .filter(Variant.Numeral.class::isInstance)
                .map(version -> ((Variant.Numeral) version).value() >= FIRST_VERSION_OF_GODOT_4
                        ? Generation.GODOT_4
                        : Generation.GODOT_3);
    }

    /** Of a project.godot or a .import. One that cannot be read has none, which gives Godot's defaults. */
    public static GodotFile settingsIn(Path file) {
        try {
            return GodotFile.parseStart(TextFiles.read(file, 1, "a project file"));
        } catch (BadInputException unreadable) {
            return GodotFile.EMPTY;
        }
    }
}
