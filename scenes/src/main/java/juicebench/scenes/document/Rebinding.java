package juicebench.scenes.document;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/**
 * Puts other code in the place of a document's shader. A value goes by its uniform's name. One whose uniform is gone, or has another type, waits among the unread values until it fits again.
 */
final class Rebinding {
    private static final String EARLIER = ".earlier";

    private final Map<String, @Nullable Object> kept;
    private final Map<String, @Nullable Object> carried = new LinkedHashMap<>();
    private Document rebound;

    private Rebinding(Document rebound) {
        this.rebound = rebound;
        kept = new LinkedHashMap<>(rebound.unread().values());
    }

    /** With {@code followsDefaults}, a value that was left at its default takes the new one. */
    static Document apply(Document document, ShaderParams original, GodotShader shader, boolean followsDefaults) {
        if (document.shader(original).shader().equals(shader)) {
            return document;
        }
        Rebinding rebinding = new Rebinding(document.withCode(
                original,
                Optional.of(shader)
                        .filter(other -> !other.equals(original.shader()))
                        .map(original::rewritten)));
        List<Param<?>> gone = onlyIn(document, rebinding.rebound);
        List<Param<?>> added = onlyIn(rebinding.rebound, document);
        Set<String> keys = rebinding.rebound.params().stream().map(Param::key).collect(toSet());
        Set<String> tuned = new HashSet<>();
        for (Param<?> param : gone) {
            if (!document.get(param).equals(param.initial())) {
                tuned.add(param.key());
            }
            if (tuned.contains(param.key()) || !followsDefaults) {
                rebinding.carried.put(param.key(), document.write(param, PictureParam.NO_FOLDER));
            }
        }
        rebinding.changeParts(gone, Values::without);
        rebinding.changeParts(added, (values, params) -> values.with(Values.defaults(params)));
        added.forEach(rebinding::fill);
        rebinding.carried.keySet().retainAll(tuned);
        rebinding.carried.forEach((key, plain) -> rebinding.kept.put(keys.contains(key) ? key + EARLIER : key, plain));
        return rebinding.rebound.withUnread(new Unread(document.unread().fields(), rebinding.kept));
    }

    private static List<Param<?>> onlyIn(Document one, Document other) {
        Set<Param<?>> others = new HashSet<>(other.params());
        return one.params().stream().filter(each -> !others.contains(each)).toList();
    }

    /** A part at a time, since each change copies all of its values. */
    private void changeParts(List<Param<?>> params, BiFunction<Values, List<Param<?>>, Values> change) {
        params.stream()
                .collect(groupingBy(param -> param.info().part()))
                .forEach((part, own) -> rebound = rebound.changing(part, values -> change.apply(values, own)));
    }

    private void fill(Param<?> param) {
        String key = param.key();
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
                rebound = rebound.read(param, from.get(key), Path.of(""));
                from.remove(key);
                return true;
            }
            return false;
        } catch (BadValueException doesNotFit) {
            return false;
        }
    }
}
