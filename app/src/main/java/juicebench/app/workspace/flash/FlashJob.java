package juicebench.app.workspace.flash;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import juicebench.app.export.clip.Progress;
import juicebench.app.flash.DocumentMeter;
import juicebench.app.flash.FlashCauses;
import juicebench.app.flash.FlashWording;
import juicebench.app.flash.SafeRepeat;
import juicebench.app.flash.meter.FlashReport;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.gl.context.Cancellation;

/** One check of a stretch of ticks, on the thread that runs it. It tells what it finds as it goes. */
final class FlashJob {
    enum Depth {
        /** Says nothing unless it finds too many flashes. */
        SPOT,
        CAUSE,
        CAUSE_AND_RATES
    }

    private final Document document;
    private final int from;
    private final int to;
    private final Depth depth;
    private final Consumer<FlashFindings> onFindings;
    private final Progress progress;

    FlashJob(
            Document document,
            int from,
            int to,
            Depth depth,
            Consumer<FlashFindings> onFindings,
            DoubleConsumer onProgress) {
        this.document = document;
        this.from = from;
        this.to = to;
        this.depth = depth;
        this.onFindings = onFindings;
        progress = Progress.inPercents(
                depth == Depth.SPOT ? percent -> {} : percent -> onProgress.accept(percent / 100.0));
    }

    /** Returns whether it is past the thresholds. It heeds the thread's {@link Cancellation}. */
    boolean run(Assets assets) {
        try {
            Cancellation.check();
            return check(assets);
        } catch (BadInputException e) {
            onFindings.accept(new FlashFindings(List.of(), List.of(), List.of("Not checked. " + e.getMessage())));
            return false;
        } catch (CancellationException outdated) {
            return false;
        }
    }

    private boolean check(Assets assets) throws BadInputException {
        try (DocumentMeter meter = new DocumentMeter(assets, OptionalDouble.empty())) {
            FlashReport report = meter.measure(document, from, to, progress.between(0, 0.6));
            List<String> lines = new ArrayList<>(List.of(
                    FlashWording.verdict(report) + " "
                            + FlashWording.scope(report, from * Simulation.TICK, to * Simulation.TICK),
                    FlashWording.worstSecond(report)));
            List<FlashCauses.Cause> causes = List.of();
            if (depth != Depth.SPOT || report.isPastThresholds()) {
                tell(report, causes, lines);
            }
            if (depth != Depth.SPOT && report.worst().isPresent()) {
                causes = FlashCauses.of(meter, document, report.worst().get(), progress.between(0.6, 0.75));
                lines.add(FlashWording.cause(causes, document));
                tell(report, causes, lines);
            }
            if (depth == Depth.CAUSE_AND_RATES) {
                SafeRepeat.allOf(meter, document, progress.between(0.75, 1))
                        .forEach(repeat -> lines.add(FlashWording.repeat(repeat)));
                tell(report, causes, lines);
            }
            return report.isPastThresholds();
        }
    }

    private void tell(FlashReport report, List<FlashCauses.Cause> causes, List<String> lines) {
        onFindings.accept(new FlashFindings(report.stretches(), causes, List.copyOf(lines)));
    }
}
