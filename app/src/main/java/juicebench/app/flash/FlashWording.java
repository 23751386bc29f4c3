package juicebench.app.flash;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import juicebench.app.flash.meter.FlashKind;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.flash.meter.Flashing;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Numbers;

/** What the command and the window say of a flash check. */
public final class FlashWording {
    public static final String NO_CERTIFICATE =
            "This is a check, and no certificate. Test the whole game too, as players will see it.";

    private static final int MOST_STRETCHES = 8;

    private FlashWording() {}

    public static String verdict(FlashReport report) {
        return report.isPastThresholds()
                ? "Past WCAG 2.3.1's flash thresholds at "
                        + Wording.some(
                                report.stretches().stream()
                                        .map(stretch -> times(stretch.from(), stretch.to()))
                                        .toList(),
                                MOST_STRETCHES)
                        + "."
                : "Within WCAG 2.3.1's flash thresholds.";
    }

    public static String worstSecond(FlashReport report) {
        return report.worst().map(FlashWording::worstSecond).orElse("Nothing flashes.");
    }

    private static String worstSecond(Flashing worst) {
        return "Worst second: from " + seconds(worst.from()) + " s, " + Numbers.format(worst.transitions() / 2.0)
                + (worst.kind() == FlashKind.RED ? " red" : " general")
                + (worst.transitions() == 2 ? " flash" : " flashes") + " over " + percent(worst)
                + " of a field of view, around pixel " + worst.x() + ", " + worst.y()
                + ". The limit is more than 3 over more than 25%.";
    }

    /** Rounded up, so that what is past the limit never reads as on it. */
    private static String percent(Flashing worst) {
        return Numbers.format(Math.ceil(1000 * worst.share()) / 10) + "%";
    }

    public static String cause(List<FlashCauses.Cause> causes, Document document) {
        String itself = document.scene() instanceof HasEffects
                ? "the subject or the stage, with no effect"
                : document.scene().about().title() + " itself";
        return "Cause: "
                + (causes.isEmpty()
                        ? itself
                        : causes.stream().map(FlashCauses.Cause::description).collect(joining(" and ")))
                + ".";
    }

    public static String repeat(SafeRepeat repeat) {
        if (repeat.ticksApart().isEmpty()) {
            return repeat.event() + " is past the thresholds even once.";
        }
        int ticks = repeat.ticksApart().getAsInt();
        // Both are rounded to the safe side.
        double rate = Math.floor(100.0 * Simulation.TICKS_PER_SECOND / ticks) / 100;
        return ticks == 1
                ? repeat.event() + " can repeat at any rate."
                : repeat.event() + " can repeat " + Numbers.format(rate) + " times a second, "
                        + seconds(Math.ceil(100.0 * ticks / Simulation.TICKS_PER_SECOND) / 100) + " s apart.";
    }

    public static String scope(FlashReport report, double from, double to) {
        return "Checked " + times(from, to) + ", as shown at " + report.shownWidth() + "x" + report.shownHeight() + ".";
    }

    private static String times(double from, double to) {
        return seconds(from) + " to " + seconds(to) + " s";
    }

    private static String seconds(double time) {
        return String.format(Locale.ROOT, "%.2f", time);
    }
}
