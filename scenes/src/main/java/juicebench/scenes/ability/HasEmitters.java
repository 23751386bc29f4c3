package juicebench.scenes.ability;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ScalarParam;

/** A scene whose parameters can be those of a particle emitter. */
public interface HasEmitters extends Scene {
    /** The two parameters between which each particle draws a quantity. */
    record Ends(ScalarParam min, ScalarParam max) {
        /** As in Godot, the end that was set pushes the other ahead of it. */
        public Document pushedBy(Param<?> set, Document document) {
            if (document.get(min) <= document.get(max)) {
                return document;
            }
            return set.equals(min)
                    ? document.with(max, document.get(min))
                    : set.equals(max) ? document.with(min, document.get(max)) : document;
        }
    }

    boolean isOfEmitter(ParamInfo param, Document document);

    /** Whether the emitter makes any use of a group of the sheet. Empty for one that is not an emitter's. */
    default Optional<Boolean> uses(String group, Document document) {
        return Optional.empty();
    }

    /** Why an emitter is past a limit, unless the scene reports that with its other problems. */
    default List<String> refusals(Document document) {
        return List.of();
    }

    /** Whether a replay of so many seconds leaves turbulence in the cache, for later seeks to find. */
    default boolean cachesTurbulence(Document document, double seconds) {
        return false;
    }

    static List<Ends> endsIn(Document document) {
        List<Param<?>> params = document.scene() instanceof HasEmitters ? document.params() : List.of();
        return IntStream.range(1, params.size())
                .filter(i -> params.get(i - 1).name().endsWith("_min")
                        && params.get(i).name().endsWith("_max")
                        && ((HasEmitters) document.scene())
                                .isOfEmitter(params.get(i).info(), document))
                .mapToObj(i -> new Ends((ScalarParam) params.get(i - 1), (ScalarParam) params.get(i)))
                .toList();
    }
}
