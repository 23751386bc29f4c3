package juicebench.app.flash;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import juicebench.app.export.clip.Progress;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.flash.meter.Flashing;
import juicebench.app.preset.Spelling;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Param;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;

/** Finds what makes a second flash, by playing it again without each effect of a stack, or each tuned value of a scene. */
public final class FlashCauses {
    // Each costs up to two replays. A stack has no more effects than this.
    private static final int MOST_SUSPECTS = 64;
    // Less of a drop than this may be chance, as when a freeze shifts the others.
    private static final double CLEAR_DROP = 0.8;

    /**
     * An effect or a value.
     *
     * @param name the effect's id, or the value's key
     * @param description as in "white (Flash, on hit)"
     */
    public record Cause(String name, String description, UnaryOperator<Document> removal) {}

    private final DocumentMeter meter;
    private final Document document;
    private final int from;
    private final int to;

    private FlashCauses(DocumentMeter meter, Document document, Flashing worst) {
        this.meter = meter;
        this.document = document;
        // A slow transition starts before the frame in which it counts.
        from = Math.max(0, DocumentMeter.tickAt(worst.from()) - Simulation.TICKS_PER_SECOND / 4);
        to = DocumentMeter.tickAt(worst.to());
    }

    /** None if it is the scene itself, or a stack's subject. */
    public static List<Cause> of(DocumentMeter meter, Document document, Flashing worst, Progress progress)
            throws BadInputException {
        // Which value adds most to what is harmless would not be worth its replays.
        List<Cause> suspects = document.scene() instanceof HasEffects
                ? effectsOf(document)
                : worst.isPastThresholds() ? tunedValuesOf(document) : List.of();
        return suspects.isEmpty() ? List.of() : new FlashCauses(meter, document, worst).among(suspects, progress);
    }

    private List<Cause> among(List<Cause> suspects, Progress progress) throws BadInputException {
        Progress waiting = progress.between(0, 0);
        FlashReport whole = without(List.of(), waiting);
        FlashReport bare = without(suspects, waiting);
        if (whole.isPastThresholds() ? bare.isPastThresholds() : bare.severity() >= CLEAR_DROP * whole.severity()) {
            return List.of();
        }
        List<Cause> enoughAlone = new ArrayList<>();
        for (int i = 0; i < suspects.size() && whole.isPastThresholds(); i++) {
            List<Cause> others = new ArrayList<>(suspects);
            Cause suspect = others.remove(i);
            if (without(others, stage(progress.between(0, 0.5), i, suspects)).isPastThresholds()) {
                enoughAlone.add(suspect);
            }
        }
        return enoughAlone.isEmpty() ? needed(suspects, whole, progress.between(0.5, 1)) : enoughAlone;
    }

    /** Those that it would pass without, or else the one that adds most. */
    private List<Cause> needed(List<Cause> suspects, FlashReport whole, Progress progress) throws BadInputException {
        List<Cause> needed = new ArrayList<>();
        Cause strongest = suspects.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < suspects.size(); i++) {
            FlashReport rest = without(List.of(suspects.get(i)), stage(progress, i, suspects));
            if (whole.isPastThresholds() && !rest.isPastThresholds()) {
                needed.add(suspects.get(i));
            }
            if (rest.severity() < least) {
                least = rest.severity();
                strongest = suspects.get(i);
            }
        }
        return needed.isEmpty() ? List.of(strongest) : needed;
    }

    private static Progress stage(Progress progress, int index, List<Cause> suspects) {
        return progress.between((double) index / suspects.size(), (index + 1.0) / suspects.size());
    }

    private FlashReport without(List<Cause> removed, Progress progress) throws BadInputException {
        Document rest = document;
        for (Cause cause : removed) {
            rest = cause.removal().apply(rest);
        }
        return meter.measure(rest, from, to, progress);
    }

    private static List<Cause> effectsOf(Document stack) {
        return PlayableStack.of(stack).effects().stream()
                .map(FlashCauses::ofEffect)
                .toList();
    }

    private static List<Cause> tunedValuesOf(Document document) {
        List<Cause> tuned = document.params().stream()
                .filter(param -> !document.get(param).equals(param.initial())
                        && document.scene().applies(param.info(), document))
                .map(param -> ofValue(param, document))
                .toList();
        return tuned.size() > MOST_SUSPECTS ? List.of() : tuned;
    }

    private static Cause ofEffect(StackedEffect effect) {
        String when = effect.event().isEmpty() ? "always on" : "on " + effect.event();
        return new Cause(
                effect.id(),
                effect.id() + " (" + effect.kind().about().title() + ", " + when + ")",
                document -> StackEdits.remove(document, effect.id()));
    }

    private static <T> Cause ofValue(Param<T> param, Document tuned) {
        return new Cause(
                param.key(),
                param.key() + " at " + Spelling.of(param, tuned.get(param)),
                document -> document.with(param, param.initial()));
    }
}
