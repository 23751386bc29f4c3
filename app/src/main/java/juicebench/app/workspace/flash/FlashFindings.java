package juicebench.app.workspace.flash;

import static java.util.stream.Collectors.joining;

import java.util.List;
import juicebench.app.flash.FlashCauses;
import juicebench.app.flash.meter.FlashReport;

/**
 * What is known so far of the flashes in what is open.
 *
 * @param stretches those past the thresholds
 * @param causes of the worst of them
 * @param lines all of it in words, with the verdict first
 */
public record FlashFindings(List<FlashReport.Stretch> stretches, List<FlashCauses.Cause> causes, List<String> lines) {
    static final FlashFindings NONE = new FlashFindings(List.of(), List.of(), List.of());

    public boolean isPastThresholds() {
        return !stretches.isEmpty();
    }

    public boolean blames(String name) {
        return isPastThresholds()
                && causes.stream().anyMatch(cause -> cause.name().equals(name));
    }

    /** As in "Flashes: white, strobe". */
    public String caption() {
        return causes.isEmpty()
                ? "Flashes"
                : causes.stream().map(FlashCauses.Cause::name).collect(joining(", ", "Flashes: ", ""));
    }
}
