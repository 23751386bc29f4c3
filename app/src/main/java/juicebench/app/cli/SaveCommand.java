package juicebench.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import juicebench.app.preset.PresetFiles;
import juicebench.app.preset.PresetNames;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "save",
        description = "Writes a preset file with every value in it.",
        footer = "  juicebench save leaf-sway --set leaves=oak.png --with-art --out share/Oak.json")
final class SaveCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Mixin
    private ForceOption force = new ForceOption();

    @Option(names = "--out", required = true, paramLabel = "F.json", description = "The file to write.")
    private String out = "";

    @Option(names = "--with-art", description = "Copies your pictures and your shader into a folder beside the preset.")
    private boolean withArt;

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        Path file = FlagChecks.output(out, PresetNames.EXTENSION);
        Document document = target.load(app).document();
        if (JsonFile.isFromLaterVersion(file)) {
            throw new BadInputException("--out: " + file
                    + " has a newer format than this Juicebench, and is left untouched; choose another name");
        }
        if (!force.given) {
            PresetFiles.requireReplaceable(document.scene(), file);
        }
        if (withArt) {
            PresetFiles.writeWithArt(document, file);
        } else {
            PresetFiles.write(document, file);
        }
        return 0;
    }
}
