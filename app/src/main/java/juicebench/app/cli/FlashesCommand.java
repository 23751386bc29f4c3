package juicebench.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import juicebench.app.flash.DocumentMeter;
import juicebench.app.flash.FlashCauses;
import juicebench.app.flash.FlashWording;
import juicebench.app.flash.GifPlayer;
import juicebench.app.flash.SafeRepeat;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.flash.meter.Flashing;
import juicebench.app.preset.LoadedDocument;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ProjectFiles;
import juicebench.scenes.param.Param;
import juicebench.shaders.picture.FileSignature;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "flashes",
        description = "Checks a target or a GIF against WCAG 2.3.1's general and red flash thresholds.",
        footer = {
            "  juicebench flashes my-hit.json --seconds 5",
            "  juicebench flashes boom.gif",
            "",
            "Exit status: 0 within the thresholds, and 3 past them.",
            FlashWording.NO_CERTIFICATE
        })
final class FlashesCommand extends Subcommand {
    private static final int PAST_THRESHOLDS = 3;
    private static final int PNG_HEAD = 1 << 16;
    private static final int TICKS_WITH_NO_END = 10 * Simulation.TICKS_PER_SECOND;

    @Mixin
    private TargetArgument target = new TargetArgument();

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to play. The default is the take or the GIF, and 10 for what has no end.")
    private @Nullable String seconds;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description =
                    "How many pixels of the screen one of the frame's takes. By default a small frame fills 1024x768.")
    private @Nullable String scale;

    @Override
    int run(Juicebench app) throws BadInputException, IOException {
        OptionalInt ticks =
                seconds == null ? OptionalInt.empty() : OptionalInt.of(FlagChecks.ticks("--seconds", seconds));
        if (ticks.orElse(1) == 0) {
            throw new BadInputException("--seconds: expected more than 0, since one frame cannot flash");
        }
        OptionalDouble shownAt = scale == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(FlagChecks.read(
                        "--scale", Param.in("", "scale").scalar(1).slider(0.25, 100), scale));
        Optional<Path> gif = target.file().filter(file -> ProjectFiles.signatureOf(file) == FileSignature.GIF);
        if (gif.isPresent() && target.hasFlags()) {
            throw new BadInputException(gif.get() + ": is a GIF, which --preset, --set and the like cannot change");
        }
        if (target.file().filter(FlashesCommand::isAnimatedPng).isPresent()) {
            throw new BadInputException(target.file().orElseThrow()
                    + ": is an animated PNG, whose frames cannot be read; check its preset, or export it as a GIF");
        }
        List<String> lines = new ArrayList<>();
        FlashReport report;
        try (ProgressLine progress = new ProgressLine(app)) {
            report = gif.isPresent()
                    ? ofGif(gif.get(), ticks, shownAt, progress, lines)
                    : ofDocument(target.load(app), ticks, shownAt, progress, lines);
        }
        app.print(FlashWording.verdict(report));
        app.print(FlashWording.worstSecond(report));
        lines.forEach(app::print);
        app.print(FlashWording.NO_CERTIFICATE);
        if (!report.moved()) {
            app.note("every frame was the same. A sprite or a scene plays only with --animation, or its own autoplay.");
        }
        return report.isPastThresholds() ? PAST_THRESHOLDS : 0;
    }

    /** As a sprite it would be its first frame alone, and so always pass. The chunk that says so comes before the pixels. */
    private static boolean isAnimatedPng(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(PNG_HEAD);
            return FileSignature.of(head) == FileSignature.PNG
                    && StringUtils.substringBefore(new String(head, StandardCharsets.ISO_8859_1), "IDAT")
                            .contains("acTL");
        } catch (IOException reportedWhenItIsLoaded) {
            return false;
        }
    }

    private static FlashReport ofGif(
            Path file, OptionalInt ticks, OptionalDouble scale, ProgressLine progress, List<String> lines)
            throws BadInputException, IOException {
        try (GifPlayer gif = GifPlayer.open(file)) {
            double length = ticks.isPresent() ? ticks.getAsInt() * Simulation.TICK : gif.usualSeconds();
            FlashMeter meter = new FlashMeter(scale);
            gif.play(meter, length, progress);
            FlashReport report = meter.report();
            report.worst()
                    .ifPresent(worst -> lines.add("Cause: the GIF's frames " + gif.frameAt(worst.from()) + " to "
                            + gif.frameAt(worst.to()) + ", counted from 0."));
            lines.add(FlashWording.scope(report, 0, length));
            return report;
        }
    }

    private static FlashReport ofDocument(
            LoadedDocument loaded, OptionalInt ticks, OptionalDouble scale, ProgressLine progress, List<String> lines)
            throws BadInputException {
        Document document = loaded.document();
        int ofTake = document.scene().lengthOf(document.take(), document);
        int length = ticks.orElse(document.take().loops() ? ofTake : Math.max(ofTake, TICKS_WITH_NO_END));
        try (DocumentMeter meter = new DocumentMeter(loaded.assets(), scale)) {
            FlashReport report = meter.measure(document, 0, length, progress.between(0, 0.5));
            Optional<Flashing> worst = report.worst();
            if (worst.isPresent()) {
                lines.add(FlashWording.cause(
                        FlashCauses.of(meter, document, worst.get(), progress.between(0.5, 0.7)), document));
            }
            SafeRepeat.allOf(meter, document, progress.between(0.7, 1))
                    .forEach(repeat -> lines.add(FlashWording.repeat(repeat)));
            lines.add(FlashWording.scope(report, 0, length * Simulation.TICK));
            return report;
        }
    }
}
