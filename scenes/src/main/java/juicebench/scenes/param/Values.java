package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import juicebench.scenes.param.uniform.ShaderParams;
import org.jspecify.annotations.Nullable;

/** A value for each of some parameters, and the default for all others. Immutable. */
public final class Values {
    public static final Values NONE = new Values(Map.of());

    private static final String SHADER = "shader:";

    private final Map<String, Object> byKey;

    private Values(Map<String, Object> byKey) {
        this.byKey = byKey;
    }

    public static Values defaults(List<Param<?>> params) {
        return new Values(params.stream().collect(Collectors.toUnmodifiableMap(Param::key, Param::initial)));
    }

    @SuppressWarnings("unchecked") // Only with() stores a value, and it checks the type.
    public <T> T get(Param<T> param) {
        return (T) byKey.getOrDefault(param.key(), param.initial());
    }

    public <T> Values with(Param<T> param, T value) {
        return with(new Values(Map.of(param.key(), value)));
    }

    /** These values, except where {@code later} has its own. */
    public Values with(Values later) {
        Map<String, Object> merged = new HashMap<>(byKey);
        merged.putAll(later.byKey);
        return new Values(merged);
    }

    /** The code that takes the place of a scene's shader, if there is any. */
    public Optional<ShaderParams> shader(String slot) {
        return Optional.ofNullable((ShaderParams) byKey.get(SHADER + slot));
    }

    public boolean holdsCode() {
        return byKey.keySet().stream().anyMatch(key -> key.startsWith(SHADER));
    }

    public Values with(ShaderParams rewritten) {
        return with(new Values(Map.of(SHADER + rewritten.slot(), rewritten)));
    }

    /** Back to the scene's own shader. */
    public Values withoutShader(String slot) {
        return without(SHADER + slot);
    }

    public Values without(String key) {
        Map<String, Object> rest = new HashMap<>(byKey);
        rest.remove(key);
        return new Values(rest);
    }

    public <T> Values read(Param<T> param, @Nullable Object plain, Path folder) throws BadValueException {
        return with(param, param.read(plain, folder));
    }

    public <T> Object write(Param<T> param, Path folder) {
        return param.write(get(param), folder);
    }

    /** The users' own files among these values, in the order of {@code params}. */
    public Map<PictureParam, Path> ownPictures(List<Param<?>> params) {
        Map<PictureParam, Path> files = new LinkedHashMap<>();
        for (Param<?> param : params) {
            if (param instanceof PictureParam picture && get(picture) instanceof Art.Own own) {
                files.put(picture, own.path());
            }
        }
        return files;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && byKey.equals(values.byKey);
    }

    @Override
    public int hashCode() {
        return byKey.hashCode();
    }

    @Override
    public String toString() {
        return new TreeMap<>(byKey).toString();
    }
}
