package juicebench.scenes.stack.model;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Timing;

/** What a stack's events add up to. */
public final class StackEvents {
    public static final String USUAL_NAME = "hit";
    public static final double USUAL_MOVE_SECONDS = 0.25;

    private static final double SHORTEST_TIMELINE = 3;
    private static final double WITH_NO_EVENT = 20;
    private static final double REST_AT_THE_END = 0.7;

    private StackEvents() {}

    /** Those on the timeline, and then any other that an effect waits for. */
    public static List<String> names(Document document) {
        return Stream.concat(
                        document.arrangement().events().stream()
                                .sorted(Comparator.comparingDouble(Arrangement.Event::time))
                                .map(Arrangement.Event::name),
                        document.arrangement().slots().stream()
                                .map(slot -> document.part(slot.part()).values().get(Timing.ON)))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** A name is matched exactly, as in the game. This finds one that differs only by its capitals or its punctuation. */
    public static Optional<String> meantBy(String name, List<String> names) {
        UnaryOperator<String> plain = each -> Normalizer.normalize(each, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{Punct}\\s]", "");
        return names.stream()
                .filter(other -> !names.contains(name) && plain.apply(other).equals(plain.apply(name)))
                .findFirst();
    }

    /** As the timeline first has it, or else plain. */
    public static Arrangement.Event usual(Document document, String name) {
        return document.arrangement().events().stream()
                .filter(event -> event.name().equals(name))
                .min(Comparator.comparingDouble(Arrangement.Event::time))
                .orElse(plain(0, name));
    }

    public static Arrangement.Event plain(double time, String name) {
        return new Arrangement.Event(time, name, 1, new Vec(1, 0), Vec.ZERO, 0, USUAL_MOVE_SECONDS);
    }

    /** After how many ticks the timeline starts again. In whole seconds, so that it holds still while a value is tuned. */
    public static int length(Document document) {
        double seconds = document.get(StackParams.LENGTH);
        if (seconds == 0) {
            List<StackedEffect> effects = StackedEffect.allOf(document).stream()
                    .filter(StackedEffect::canPlay)
                    .toList();
            seconds = document.arrangement().events().stream()
                    .mapToDouble(
                            event -> Math.max(SHORTEST_TIMELINE, Math.ceil(endOf(event, effects) + REST_AT_THE_END)))
                    .max()
                    .orElse(WITH_NO_EVENT);
        }
        return (int) new Range(1, Recording.LIMIT).clamp(Math.rint(seconds * Simulation.TICKS_PER_SECOND));
    }

    /** At the latest: time effects may hold all the others up. */
    private static double endOf(Arrangement.Event event, List<StackedEffect> effects) {
        double held = 0;
        double longest = event.over();
        for (StackedEffect effect : effects) {
            if (effect.event().equals(event.name())) {
                double length = effect.length(event.strength(), Subjects.HERO);
                held += effect.kind().about().actsOn() == ActsOn.TIME ? length / 2 : 0;
                longest = Math.max(longest, effect.values().get(Timing.DELAY) + length);
            }
        }
        return event.time() + held + longest;
    }
}
