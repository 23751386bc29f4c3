package juicebench.scenes.stack.model;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.RecentAnswers;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;

/**
 * One effect of a stack, with its values.
 *
 * @param effect empty if its type is unknown. For a file that cannot be used, it is its kind with no file.
 * @param reading of its file, if it needs one
 */
public record StackedEffect(
        Arrangement.Slot slot,
        Optional<Effect> effect,
        Optional<StackFiles.Reading> reading,
        EffectParams params,
        Values values,
        List<TweenParams<?>> tweens) {

    private static final RecentAnswers<List<StackedEffect>> ALL =
            new RecentAnswers<>(document -> document.arrangement().slots().stream()
                    .map(slot -> of(document, slot))
                    .toList());

    /** In order, also those that do not play. */
    public static List<StackedEffect> allOf(Document document) {
        return ALL.of(document);
    }

    public static Optional<StackedEffect> find(Document document, String id) {
        return document.arrangement().slots().stream()
                .filter(slot -> slot.id().equals(id))
                .findFirst()
                .map(slot -> of(document, slot));
    }

    public static StackedEffect of(Document document, Arrangement.Slot slot) {
        Optional<StackFiles.Reading> reading = StackFiles.of(document).readingOf(slot);
        Optional<Effect> effect = reading.flatMap(StackFiles.Reading::effect).or(() -> Effects.find(slot.type()));
        EffectParams params = effect.map(known -> EffectParams.of(slot, known)).orElse(EffectParams.NONE);
        return new StackedEffect(
                slot,
                effect,
                reading,
                params,
                document.part(slot.part()).values(),
                Tweens.among(document, params.own()));
    }

    public String id() {
        return slot.id();
    }

    /** Ask only about one that {@link #canPlay}. */
    public Effect kind() {
        return effect.orElseThrow();
    }

    public boolean canPlay() {
        return effect.isPresent()
                && reading.map(file -> file.effect().isPresent()).orElse(true);
    }

    /** Empty if it is always on. */
    public String event() {
        return values.get(Timing.ON);
    }

    public boolean isEndless() {
        return event().isEmpty() && kind().isSteady();
    }

    public boolean followsRealTime() {
        return values.get(Timing.clockOf(kind())).equals(Timing.REAL);
    }

    /** Whether it is a look that shows while it has not been fired, with its animated values at their starts. */
    public boolean showsBetween() {
        return isSteadyLook() && !tweens.isEmpty() && values.get(Timing.BETWEEN);
    }

    /** Whether it keeps its last state once it is over. */
    public boolean stays() {
        return kind().look().isPresent()
                && (kind().stays(values)
                        || tweens.stream()
                                .anyMatch(tween -> values.get(tween.repeat()).equals("hold")));
    }

    /** A steady look lasts as long as these, in place of its own duration. */
    public List<ScalarParam> tweenSpans() {
        return isSteadyLook() && tweens.stream().noneMatch(tween -> tween.repeats(values))
                ? tweens.stream().map(TweenParams::duration).toList()
                : List.of();
    }

    /** In seconds of its clock, without its delay. */
    public double length(double strength, Subject subject) {
        return tweenSpans().stream()
                .mapToDouble(values::get)
                .max()
                .orElseGet(() -> kind().length(values, strength, subject));
    }

    /** As a message starts. */
    public String subjectOfMessage() {
        return "effect " + Wording.quoted(id()) + ": ";
    }

    private boolean isSteadyLook() {
        return kind().isSteady() && kind().look().isPresent();
    }
}
