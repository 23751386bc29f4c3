package juicebench.scenes.stack.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Redeclared;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.Timing;
import org.apache.commons.lang3.Strings;

/**
 * One effect's parameters as its stack has them: in its own part, and with its id before each key. They keep their names, so
 * the effect reads that part's values with its own declarations.
 *
 * @param settings when it plays, which a preset has beside its "values"
 */
public record EffectParams(List<Param<?>> settings, List<Param<?>> own) {
    static final EffectParams NONE = new EffectParams(List.of(), List.of());

    private static final int MOST_REMEMBERED = 256;
    // The sheet asks for a document's parameters many times in each edit.
    private static final Map<List<Object>, EffectParams> MADE = new ConcurrentHashMap<>();

    /** A record, so that a parameter equals itself when it is made again. */
    private record InPart(String part, Predicate<ValueLookup> applies) implements Predicate<ValueLookup> {
        @Override
        public boolean test(ValueLookup values) {
            return applies.test(
                    values instanceof Document document ? document.part(part).values() : values);
        }
    }

    static EffectParams of(Arrangement.Slot slot, Effect effect) {
        if (MADE.size() > MOST_REMEMBERED) {
            MADE.clear();
        }
        return MADE.computeIfAbsent(List.of(slot.id(), effect), unused -> declare(slot, effect));
    }

    /** As the sheet has them: the event, what it does, and then the rest of its timing. */
    public List<Param<?>> all() {
        int first = Math.min(1, settings.size());
        return Stream.of(settings.subList(0, first), own, settings.subList(first, settings.size()))
                .flatMap(List::stream)
                .toList();
    }

    /** The stack's own declaration of one of the effect's or of {@link Timing}'s. */
    @SuppressWarnings("unchecked") // A parameter keeps its type when it is declared again.
    public <T> Optional<Param<T>> find(Param<T> declared) {
        return all().stream()
                .filter(param -> param.name().equals(declared.name()))
                .findFirst()
                .map(param -> (Param<T>) param);
    }

    /** What a preset calls it. */
    public static String fieldOf(Param<?> param) {
        return Strings.CS.removeStart(param.name(), Timing.PREFIX);
    }

    private static EffectParams declare(Arrangement.Slot slot, Effect effect) {
        List<Param<?>> declared = new ArrayList<>(List.of(Timing.ON, Timing.DELAY));
        declared.addAll(effect.spans().contains(Timing.DURATION) ? List.of(Timing.DURATION) : List.of());
        declared.addAll(effect.isSteady() ? List.of() : List.of(Timing.EVERY));
        declared.addAll(effect.isSteady() && effect.look().isPresent() ? List.of(Timing.BETWEEN) : List.of());
        declared.addAll(effect.hasChoiceOfClock() ? List.of(Timing.clockOf(effect)) : List.of());
        declared.addAll(List.of(Timing.MUTE, Timing.SOLO));
        declared.addAll(effect.params());
        Set<String> taken = effect.params().stream().map(Param::name).collect(toSet());
        Map<Boolean, List<Param<?>>> bySetting = declared.stream()
                .<Param<?>>map(param -> param.accept(new Redeclared(info(slot, effect, param, taken), Values.NONE)))
                .collect(Collectors.partitioningBy(param -> param.name().startsWith(Timing.PREFIX)));
        return new EffectParams(requireNonNull(bySetting.get(true)), requireNonNull(bySetting.get(false)));
    }

    /** A uniform called delay keeps the short key, and the effect's own is then ID.effect.delay. */
    private static ParamInfo info(Arrangement.Slot slot, Effect effect, Param<?> param, Set<String> taken) {
        ParamInfo own = param.info();
        return new ParamInfo(
                groupOf(slot, effect),
                slot.part(),
                own.name(),
                slot.id() + "." + (taken.contains(fieldOf(param)) ? own.name() : fieldOf(param)),
                own.label(),
                own.help(),
                own.unit(),
                false,
                new InPart(slot.part(), own.applies()));
    }

    public static String groupOf(Arrangement.Slot slot, Effect effect) {
        return effect.about().title() + (slot.id().equals(slot.type()) ? "" : ": " + slot.id());
    }
}
