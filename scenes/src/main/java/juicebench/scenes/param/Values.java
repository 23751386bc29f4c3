package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values of one part of a document, by their parameters' names. One that is not here has its default. Immutable. */
public final class Values implements ValueLookup {
    public static final Values NONE = new Values(Map.of());

    private final Map<String, Object> byName;

    private Values(Map<String, Object> byName) {
        this.byName = byName;
    }

    public static Values defaults(List<Param<?>> params) {
        return new Values(params.stream().collect(Collectors.toUnmodifiableMap(Param::name, Param::initial)));
    }

    @SuppressWarnings("unchecked") // Only with() stores a value, and it checks the type.
    @Override
    public <T> T get(Param<T> param) {
        return (T) byName.getOrDefault(param.name(), param.initial());
    }

    public <T> Values with(Param<T> param, T value) {
        return with(new Values(Map.of(param.name(), value)));
    }

    /** These values, except where {@code later} has its own. */
    public Values with(Values later) {
        if (later.byName.isEmpty()) {
            return this;
        }
        Map<String, Object> merged = new HashMap<>(byName);
        merged.putAll(later.byName);
        return new Values(merged);
    }

    /** Whether it has a value of its own for this. */
    public boolean holds(Param<?> param) {
        return byName.containsKey(param.name());
    }

    public Values without(Param<?> param) {
        return without(List.of(param));
    }

    public Values without(List<Param<?>> params) {
        Map<String, Object> rest = new HashMap<>(byName);
        params.forEach(param -> rest.remove(param.name()));
        return new Values(rest);
    }

    public <T> Values read(Param<T> param, @Nullable Object plain, Path folder) throws BadValueException {
        return with(param, param.read(plain, folder));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && byName.equals(values.byName);
    }

    @Override
    public int hashCode() {
        return byName.hashCode();
    }

    @Override
    public String toString() {
        return new TreeMap<>(byName).toString();
    }
}
