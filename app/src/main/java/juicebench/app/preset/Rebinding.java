package juicebench.app.preset;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/**
 * Puts other code in the place of a preset's shader. A value goes by its uniform's name. One whose uniform is gone, or has
 * another type, waits among the kept values until it fits again.
 */
final class Rebinding {
    private static final String EARLIER = ".earlier";

    private final Map<String, @Nullable Object> kept;
    private final Map<String, @Nullable Object> carried = new LinkedHashMap<>();
    private Values values;

    private Rebinding(Preset preset, Values values) {
        this.values = values;
        kept = new LinkedHashMap<>(preset.keptValues());
    }

    /** With {@code followsDefaults}, a value that was left at its default takes the new one. */
    static Preset apply(Preset preset, ShaderParams original, GodotShader shader, boolean followsDefaults) {
        if (original.in(preset.values()).shader().equals(shader)) {
            return preset;
        }
        Rebinding rebinding = new Rebinding(
                preset,
                shader.equals(original.shader())
                        ? preset.values().withoutShader(original.slot())
                        : preset.values().with(original.rewritten(shader)));
        List<Param<?>> before = preset.params();
        List<Param<?>> after = preset.scene().params(rebinding.values);
        Set<String> keys = after.stream().map(Param::key).collect(Collectors.toSet());
        Set<String> tuned = new HashSet<>();
        for (Param<?> param :
                before.stream().filter(each -> !after.contains(each)).toList()) {
            if (!preset.values().get(param).equals(param.initial())) {
                tuned.add(param.key());
            }
            if (tuned.contains(param.key()) || !followsDefaults) {
                rebinding.carried.put(param.key(), preset.values().write(param, PictureParam.NO_FOLDER));
            }
            rebinding.values = rebinding.values.without(param.key());
        }
        after.stream().filter(each -> !before.contains(each)).forEach(rebinding::fill);
        rebinding.carried.keySet().retainAll(tuned);
        rebinding.carried.forEach((key, plain) -> rebinding.kept.put(keys.contains(key) ? key + EARLIER : key, plain));
        return preset.withValues(rebinding.values).keeping(preset.keptFields(), rebinding.kept);
    }

    private <T> void fill(Param<T> param) {
        String key = param.key();
        values = values.with(param, param.initial());
        boolean found = take(param, kept, key + EARLIER) || take(param, carried, key) || take(param, kept, key);
        if (!found && kept.containsKey(key)) {
            kept.put(key + EARLIER, kept.remove(key));
        }
    }

    private boolean take(Param<?> param, Map<String, @Nullable Object> from, String key) {
        try {
            // An array would take one number and pad it, and then it could not go back.
            boolean tooFew = from.get(key) instanceof Number
                    && param instanceof TupleParam tuple
                    && tuple.initial().size() > 1;
            if (from.containsKey(key) && !tooFew) {
                values = values.read(param, from.get(key), Path.of(""));
                from.remove(key);
                return true;
            }
            return false;
        } catch (BadValueException doesNotFit) {
            return false;
        }
    }
}
