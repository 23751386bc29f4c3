package juicebench.app.flash;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import juicebench.app.export.clip.Progress;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.stack.model.StackEvents;

/**
 * How often one event of a stack can repeat within the thresholds. A faster rate may pass by chance, as when a flash never
 * fades, so this is the fastest before the first that fails.
 *
 * @param ticksApart empty if it fails even when it is fired once
 */
public record SafeRepeat(String event, OptionalInt ticksApart) {
    private static final int SECOND = Simulation.TICKS_PER_SECOND;
    // In ticks apart: from once a second, to every tick.
    private static final List<Integer> TRIED = List.of(60, 30, 20, 17, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1);
    // Long enough for trauma to add up, and for a whole second after that.
    private static final int STEADY_TICKS = 2 * SECOND;
    private static final int LONGEST_EVENT = 10 * SECOND;

    /** One for each event of a stack, and none for another scene. */
    public static List<SafeRepeat> allOf(DocumentMeter meter, Document document, Progress progress)
            throws BadInputException {
        List<SafeRepeat> all = new ArrayList<>();
        if (document.scene() instanceof HasEffects stack) {
            List<String> names = stack.eventNames(document);
            for (String name : names) {
                Progress part = progress.between((double) all.size() / names.size(), (all.size() + 1.0) / names.size());
                int length = Math.min(LONGEST_EVENT, lengthOf(stack, document, meter, name));
                all.add(new SafeRepeat(name, new Search(meter, document, strongest(document, name), length).run(part)));
            }
        }
        return all;
    }

    private static int lengthOf(HasEffects stack, Document document, DocumentMeter meter, String name) {
        try {
            return stack.baked(document, meter.assets(), name, false).ticks();
        } catch (UnfitException e) {
            throw new IllegalStateException("the stack has named this event itself", e);
        }
    }

    /** In its place, or it would leave the stage. */
    private static Arrangement.Event strongest(Document document, String name) {
        return document.arrangement().events().stream()
                .filter(event -> event.name().equals(name))
                .max(Comparator.comparingDouble(Arrangement.Event::strength))
                .orElse(StackEvents.plain(0, name))
                .inPlace();
    }

    /** @param length of one firing, in ticks */
    private record Search(DocumentMeter meter, Document document, Arrangement.Event event, int length) {
        OptionalInt run(Progress progress) throws BadInputException {
            // So far apart, no second holds any of two firings.
            int safe = length + SECOND;
            if (fails(List.of(event.at(0)), safe, progress.between(0, 0))) {
                return OptionalInt.empty();
            }
            for (int i = 0; i < TRIED.size(); i++) {
                Progress part = progress.between((double) i / TRIED.size(), (i + 1.0) / TRIED.size());
                if (failsEvery(TRIED.get(i), part)) {
                    return OptionalInt.of(leastBetween(TRIED.get(i), safe, part.between(1, 1)));
                }
                safe = TRIED.get(i);
            }
            return OptionalInt.of(safe);
        }

        private int leastBetween(int failing, int safe, Progress progress) throws BadInputException {
            if (safe - failing <= 1) {
                return safe;
            }
            int middle = (failing + safe) / 2;
            return failsEvery(middle, progress)
                    ? leastBetween(middle, safe, progress)
                    : leastBetween(failing, middle, progress);
        }

        /** The last firing plays out, since effects that each new one starts afresh only show then. */
        private boolean failsEvery(int ticksApart, Progress progress) throws BadInputException {
            int repeats = Math.max(1, STEADY_TICKS / ticksApart);
            List<Arrangement.Event> firings = IntStream.rangeClosed(0, repeats)
                    .mapToObj(i -> event.at(i * ticksApart * Simulation.TICK))
                    .toList();
            return fails(firings, repeats * ticksApart + Math.min(length, SECOND), progress);
        }

        private boolean fails(List<Arrangement.Event> firings, int ticks, Progress progress) throws BadInputException {
            Document repeating = document.arranged(document.arrangement().withEvents(firings))
                    .withTake(Recording.builtInOf(document.take()));
            return meter.measure(repeating, 0, ticks, progress, FlashMeter::isPastThresholds)
                    .isPastThresholds();
        }
    }
}
