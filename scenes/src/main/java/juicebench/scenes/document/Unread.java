package juicebench.scenes.document;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.param.Param;
import org.jspecify.annotations.Nullable;

/**
 * What a preset file had that could not be used. It is written back as it was.
 *
 * @param fields those beside "values"
 * @param values those inside it
 */
public record Unread(Map<String, @Nullable Object> fields, Map<String, @Nullable Object> values) {
    public static final Unread NONE = new Unread(Map.of(), Map.of());
    public static final String SEED = "seed";
    public static final String TAKE = "take";
    public static final String RECORDING = "recording";
    public static final String SHADERS = "shaders";

    public Unread withoutFields(String... keys) {
        return new Unread(without(fields, keys), values);
    }

    Unread withoutValue(String key) {
        return values.containsKey(key) ? new Unread(fields, without(values, key)) : this;
    }

    /** Those that mean something, so that defaults stand in for them. */
    public List<String> keysAmong(List<Param<?>> params) {
        Set<String> known = params.stream().map(Param::key).collect(toSet());
        return Stream.concat(
                        Stream.of(SEED, TAKE, RECORDING, SHADERS).filter(fields::containsKey),
                        values.keySet().stream().filter(known::contains))
                .toList();
    }

    private static Map<String, @Nullable Object> without(Map<String, @Nullable Object> all, String... keys) {
        Map<String, @Nullable Object> rest = new LinkedHashMap<>(all);
        rest.keySet().removeAll(Set.of(keys));
        return Collections.unmodifiableMap(rest);
    }
}
