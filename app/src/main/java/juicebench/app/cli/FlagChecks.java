package juicebench.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;

/** Checks on flags that several commands share. */
final class FlagChecks {
    private static final ScalarParam SECONDS = Param.in("", "seconds").scalar(0).slider(0, 24 * 60 * 60);

    private FlagChecks() {}

    static <T> T read(String flag, Param<T> kind, String text) throws BadInputException {
        try {
            return kind.read(text, Path.of(""));
        } catch (BadValueException e) {
            throw new BadInputException(flag + ": " + e.getMessage());
        }
    }

    static int ticks(String flag, String seconds) throws BadInputException {
        return (int) Math.round(Simulation.TICKS_PER_SECOND * read(flag, SECONDS, seconds));
    }

    /** The shell leaves a ~ alone when it follows an equals sign. */
    static String withHome(String path) {
        return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }

    /** Another extension is more likely a slip, such as the name of the user's art, than a wish. */
    static Path output(String text, String extension) throws BadInputException {
        Path file = Path.of(withHome(text));
        boolean device = Files.exists(file) && !Files.isRegularFile(file);
        if (Files.isDirectory(file)) {
            throw new BadInputException(
                    "--out: " + file + " is a folder; expected the name of a " + extension + " file");
        } else if (!device && !FileNames.hasExtension(text, extension)) {
            throw new BadInputException(
                    "--out: expected a name that ends in " + extension + ", but found " + Wording.quoted(text));
        }
        return file;
    }
}
