package juicebench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.app.preset.PresetReader;
import juicebench.app.preset.Reading;
import juicebench.app.store.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Checks presets and their pictures: a line \"ok FILE\" or \"error FILE: why\" for each.",
        footer = "  juicebench check presets/*.json")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Preset files.")
    private List<Path> files = new ArrayList<>();

    @Override
    int run(Juicebench app) {
        int status = 0;
        for (Path file : files) {
            List<String> errors = errorsIn(file, app);
            if (errors.isEmpty()) {
                app.print("ok " + file);
            } else {
                app.print("error " + String.join(" | ", errors).replaceAll("\\R", " "));
                status = Juicebench.BAD_INPUT;
            }
        }
        return status;
    }

    private static List<String> errorsIn(Path file, Juicebench app) {
        List<String> errors = new ArrayList<>();
        try {
            Reading reading = PresetReader.read(file);
            reading.warnings().forEach(app::warn);
            errors.addAll(reading.errors());
            Loaded.withPictures(reading.preset(), file.toString());
        } catch (BadInputException e) {
            errors.add(String.valueOf(e.getMessage()));
        }
        return errors;
    }
}
