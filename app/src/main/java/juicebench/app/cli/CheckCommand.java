package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.app.preset.LoadedDocument;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReading;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Checks presets, sprites, scenes and shaders, with their pictures: a line \"ok FILE\" or \"error FILE: why\" for each.",
        footer = "  juicebench check presets/*.json")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Presets, sprites, scenes, shaders and materials.")
    private List<Path> files = new ArrayList<>();

    @Override
    int run(Juicebench app) {
        int status = 0;
        for (Path file : files) {
            List<String> errors = errorsIn(file, app);
            if (errors.isEmpty()) {
                app.print("ok " + file);
            } else {
                String why = String.join(" | ", errors).replaceAll("\\R", " ");
                // A shader's messages have its full path, and may be about a file that it includes.
                String named = why.replace(Catalogue.ofFile(file).file() + ",", file + ",")
                        .replace(Catalogue.ofFile(file).file() + ":", file + ":");
                app.print("error " + (named.startsWith(file.toString()) ? "" : file + ": ") + named);
                status = Juicebench.BAD_INPUT;
            }
        }
        return status;
    }

    private static List<String> errorsIn(Path file, Juicebench app) {
        List<String> errors = new ArrayList<>();
        try {
            if (Catalogue.canOpen(file)) {
                new TargetOptions().load(file.toString(), app);
                return errors;
            }
            PresetReading reading = Catalogue.readPreset(file);
            reading.warnings().forEach(app::warn);
            errors.addAll(reading.errors());
            LoadedDocument.checked(reading.document(), file.toString(), app::warn);
        } catch (BadInputException | IOException e) {
            errors.add(String.valueOf(e.getMessage()));
        }
        return errors;
    }
}
