package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command's TARGET, with its flags. */
final class TargetArgument {
    @Parameters(paramLabel = "TARGET", description = TargetOptions.TARGET_HELP)
    private String name = "";

    @Mixin
    private TargetOptions options = new TargetOptions();

    LoadedDocument load(Juicebench app) throws BadInputException, IOException {
        return options.load(name, app);
    }

    /** Empty for a scene id, or what is no plain file. */
    Optional<Path> file() {
        return Catalogue.find(name).isPresent()
                ? Optional.empty()
                : Optional.of(Path.of(name)).filter(Files::isRegularFile);
    }

    boolean hasFlags() {
        return options.anyGiven();
    }

    Document read(Juicebench app) throws BadInputException, IOException {
        return options.read(name, app);
    }

    PresetRef source(Juicebench app) throws BadInputException, IOException {
        return options.source(name, app);
    }

    LoadedDocument loadToWrite(Path out, Juicebench app) throws BadInputException, IOException {
        if (options.takesPaletteFrom(out)) {
            throw new BadInputException("--out: " + out + " is the palette; choose another name");
        }
        return load(app);
    }
}
