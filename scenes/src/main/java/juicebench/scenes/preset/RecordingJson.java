package juicebench.scenes.preset;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Take;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.VectorParam;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A recording as plain data: a line for each tick at which the input changes, as "TICK": [x, y, "held", "pressed"].
 * The names of any events that were fired follow those. */
final class RecordingJson {

    private static final String END = "end";
    private static final String INPUTS = "inputs";
    private static final CountParam TICK = Param.in("", "tick").count(0, 0, Recording.LIMIT);
    private static final VectorParam POINTER =
            Param.in("", "pointer").vector(0, 0).slider(Input.REACH.min(), Input.REACH.max());
    private static final Path ANYWHERE = Path.of("");

    /** What is wrong, and the keys that lead to it. */
    static final class Fault extends Exception {
        private static final long serialVersionUID = 1;

        final String[] path;

        Fault(String problem, String... within) {
            super(Stream.concat(Stream.of(Unread.RECORDING), Stream.of(within))
                            .map(Wording::quoted)
                            .collect(joining(": "))
                    + ": " + problem);
            path = Stream.concat(Stream.of(Unread.RECORDING), Stream.of(within)).toArray(String[]::new);
        }
    }

    private RecordingJson() {}

    static Map<String, Object> write(Recording recording) {
        Map<String, Object> changes = new LinkedHashMap<>();
        List<Input> inputs = recording.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            if (i == 0 || !input.equals(goingOn(inputs.get(i - 1)))) {
                List<Object> line = new ArrayList<>((List<?>) POINTER.write(input.pointer(), ANYWHERE));
                line.addAll(List.of(names(input.held()), names(input.pressed())));
                line.addAll(input.events());
                changes.put(String.valueOf(recording.from() + i), line);
            }
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(END, recording.end());
        fields.put(INPUTS, changes);
        return fields;
    }

    static Recording read(@Nullable Object plain, Take leadIn) throws Fault {
        if (!(plain instanceof Map<?, ?> fields) || !fields.keySet().equals(Set.of(END, INPUTS))) {
            throw new Fault("expected \"" + END + "\" and \"" + INPUTS + "\" within { }, and nothing else");
        }
        if (!(fields.get(INPUTS) instanceof Map<?, ?> lines) || lines.isEmpty()) {
            throw new Fault("expected at least one tick and its input within { }", INPUTS);
        }
        int end = tick(fields.get(END), END);
        NavigableMap<Integer, Input> changes = new TreeMap<>();
        for (Map.Entry<?, ?> line : lines.entrySet()) {
            String key = String.valueOf(line.getKey());
            int tick = tick(key, INPUTS, key);
            if (tick >= end) {
                throw new Fault("expected a tick before the end, which is " + end, INPUTS, key);
            } else if (changes.put(tick, input(line.getValue(), key)) != null) {
                throw new Fault("tick " + tick + " is given twice", INPUTS, key);
            }
        }
        List<Input> inputs = new ArrayList<>();
        for (int tick = changes.firstKey(); tick < end; tick++) {
            Input changed = changes.get(tick);
            inputs.add(changed != null ? changed : goingOn(inputs.get(inputs.size() - 1)));
        }
        return new Recording(leadIn, changes.firstKey(), inputs);
    }

    private static Input goingOn(Input before) {
        return new Input(before.held(), Set.of(), before.pointer());
    }

    private static int tick(@Nullable Object plain, String... within) throws Fault {
        try {
            return TICK.read(plain, ANYWHERE);
        } catch (BadValueException e) {
            throw new Fault(e.getMessage() + "; a take lasts up to 5 minutes, at 60 ticks a second", within);
        }
    }

    private static Input input(@Nullable Object plain, String key) throws Fault {
        if (!(plain instanceof List<?> parts) || parts.size() < 4) {
            throw new Fault("expected [x, y, \"held keys\", \"pressed keys\"]", INPUTS, key);
        }
        try {
            return new Input(
                    keys(parts.get(2)),
                    keys(parts.get(3)),
                    POINTER.read(parts.subList(0, 2), ANYWHERE),
                    events(parts.subList(4, parts.size())));
        } catch (BadValueException e) {
            throw new Fault(String.valueOf(e.getMessage()), INPUTS, key);
        }
    }

    private static List<String> events(List<?> plain) throws BadValueException {
        if (!plain.stream().allMatch(String.class::isInstance)) {
            throw BadValueException.expected("only the names of events after the keys", plain);
        }
        return plain.stream().map(String::valueOf).toList();
    }

    private static Set<Input.Key> keys(@Nullable Object plain) throws BadValueException {
        Set<Input.Key> keys = EnumSet.noneOf(Input.Key.class);
        for (String name : StringUtils.split(String.valueOf(plain), " ,")) {
            Input.Key key = EnumUtils.getEnumIgnoreCase(Input.Key.class, name);
            if (key == null) {
                throw new BadValueException("expected keys among \"" + names(Set.of(Input.Key.values()))
                        + "\", but found " + Wording.quoted(name));
            }
            keys.add(key);
        }
        return keys;
    }

    private static String names(Set<Input.Key> keys) {
        return keys.stream()
                .sorted()
                .map(key -> key.name().toLowerCase(Locale.ROOT))
                .collect(joining(" "));
    }
}
