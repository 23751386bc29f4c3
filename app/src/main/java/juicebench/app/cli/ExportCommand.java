package juicebench.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import juicebench.app.export.Export;
import juicebench.app.export.Exported;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.LoadedDocument;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Param;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes an animation, a sprite sheet, or a project for Godot 4.",
        footer = {
            "  juicebench export leaf-sway --preset Gale --format gif --loop --out tree.gif",
            "  juicebench export noodlebonk --format sheet --transparent --out hop.png",
            "  juicebench export my-shake.json --format godot --out ~/my-game"
        })
final class ExportCommand extends Subcommand {
    @Mixin
    private TargetArgument target = new TargetArgument();

    @Mixin
    private ForceOption force = new ForceOption();

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "gif, apng, frames, sheet or godot.")
    private String format = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = "The file to write, or the folder for frames and godot.")
    private String out = "";

    @Option(names = "--seconds", paramLabel = "S", description = "How long it lasts. The default is 3.")
    private @Nullable String seconds;

    @Option(names = "--loop", description = "Makes a loop with no seam, and says what it adjusted for that.")
    private boolean loop;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second, up to 60. The default is 30.")
    private @Nullable String fps;

    @Option(names = "--scale", paramLabel = "N", description = "Draws each pixel as a square of N by N.")
    private @Nullable String scale;

    @Option(names = "--transparent", description = "Gives the subject alone, cropped to its motion.")
    private boolean transparent;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description =
                    "For godot: the folder to add. The default is the scene's name, or one of its own if that holds another effect.")
    private String name = "";

    @Option(
            names = "--event",
            paramLabel = "NAME",
            description = "For a stack: bakes this one event, until it is at rest.")
    private String event = "";

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        ExportOptions options = options(app);
        Path place = place(options.format());
        LoadedDocument loaded = target.loadToWrite(place, app);
        Exported done;
        try (ProgressLine line = new ProgressLine(app)) {
            done = Export.of(target.source(app), loaded, options).run(place, force.given, line);
        }
        done.remarks().forEach(app::note);
        done.warnings().forEach(app::warn);
        app.print(done.place() + ": " + done.summary());
        return 0;
    }

    private ExportOptions options(Juicebench app) throws BadInputException {
        ExportFormat chosen = ExportFormat.named(format)
                .orElseThrow(() -> new BadInputException("--format: expected one of "
                        + Stream.of(ExportFormat.values())
                                .map(ExportFormat::key)
                                .collect(joining(", ")) + ", but found "
                        + Wording.quoted(format)));
        if (loop && seconds != null) {
            throw new BadInputException("--loop finds its own length, so it cannot go with --seconds");
        } else if (!event.isEmpty() && (loop || seconds != null)) {
            throw new BadInputException("--event finds its own length, so it cannot go with --seconds or --loop");
        } else if (chosen == ExportFormat.GODOT
                && (loop
                        || transparent
                        || !event.isEmpty()
                        || Stream.of(seconds, fps, scale).anyMatch(Objects::nonNull))) {
            app.warn("--seconds, --loop, --event, --fps, --scale and --transparent are for pictures, and are ignored");
        } else if (chosen != ExportFormat.GODOT && !name.isEmpty()) {
            app.warn("--name is for godot, and is ignored");
        }
        return new ExportOptions(
                chosen,
                read(ExportOptions.SECONDS, seconds),
                loop,
                read(ExportOptions.FPS, fps),
                read(ExportOptions.SCALE, scale),
                transparent,
                name,
                event);
    }

    private Path place(ExportFormat chosen) throws BadInputException {
        if (chosen.extensions().isEmpty()) {
            Path folder = Path.of(FlagChecks.withHome(out));
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new BadInputException("--out: " + out + " is a file; expected a folder");
            }
            return folder;
        }
        return FlagChecks.output(
                out,
                chosen.extensions().stream()
                        .filter(extension -> FileNames.hasExtension(out, extension))
                        .findFirst()
                        .orElse(chosen.extensions().get(0)));
    }

    private static <T> T read(Param<T> kind, @Nullable String text) throws BadInputException {
        return text == null ? kind.initial() : FlagChecks.read("--" + kind.key(), kind, text);
    }
}
