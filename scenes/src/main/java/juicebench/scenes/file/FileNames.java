package juicebench.scenes.file;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a file's name says about it. */
public final class FileNames {
    private FileNames() {}

    /** In any case. {@code extension} is in lower case, with its dot. */
    public static boolean hasExtension(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** The file itself, or else the first of "NAME 2.ext", "NAME 3.ext" and so on that is not taken. */
    public static Path numbered(Path file, Predicate<Path> taken) {
        String name = String.valueOf(file.getFileName());
        Path free = file;
        for (int number = 2; taken.test(free); number++) {
            free = file.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", " " + number + "$1"));
        }
        return free;
    }

    /** In order. There are none in a folder that cannot be read. */
    public static List<String> in(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .sorted()
                .toList();
    }

    /** Whether it is a Godot scene, by its name. */
    public static boolean isScene(Path file) {
        return file.toString().matches("(?is).*\\.t?scn");
    }
}
