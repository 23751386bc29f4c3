package juicebench.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import juicebench.app.preset.LoadedDocument;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.playback.Playhead;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "trace",
        description = "Prints the scene's probes as CSV, with a row after each tick.",
        footer = "  juicebench trace screen-shake --set decay=3 --seconds 2 > shake.csv")
final class TraceCommand extends Subcommand {
    private static final int ROWS_BETWEEN_FLUSHES = 600;

    @Mixin
    private TargetArgument target = new TargetArgument();

    @Option(
            names = "--seconds",
            required = true,
            paramLabel = "S",
            description = "How long to run, at 60 ticks a second.")
    private String seconds = "";

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        int ticks = FlagChecks.ticks("--seconds", seconds);
        LoadedDocument loaded = target.load(app);
        try (Playhead playhead = new Playhead(loaded.document(), loaded.assets())) {
            app.print("tick," + String.join(",", playhead.probes().keySet()));
            while (playhead.tick() < ticks) {
                playhead.step();
                app.print(playhead.tick() + ","
                        + playhead.probes().values().stream()
                                .map(TraceCommand::format)
                                .collect(joining(",")));
                if (playhead.tick() % ROWS_BETWEEN_FLUSHES == 0 && app.nobodyListens()) {
                    return Juicebench.FAILED;
                }
            }
        }
        return 0;
    }

    // A shake that has all but died away would otherwise print hundreds of zeros.
    private static String format(double value) {
        return value != 0 && Math.abs(value) < 1e-6 ? Double.toString(value) : Numbers.format(value);
    }
}
