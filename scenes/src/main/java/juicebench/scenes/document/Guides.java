package juicebench.scenes.document;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/**
 * Aids for tuning.
 *
 * @param anchors points that can be dragged over the frame
 * @param notes by parameter key, a line that restates the value in other terms
 */
public record Guides(List<Anchor> anchors, Map<String, String> notes) {
    public static final Guides NONE = new Guides(List.of(), Map.of());

    /** Shown at {@code origin} plus {@code zoom} times the parameter's value, in the scene's pixels. */
    public record Anchor(VectorParam param, Vec origin, double zoom) {
        public Anchor(VectorParam param, Vec origin) {
            this(param, origin, 1);
        }
    }

    public Guides with(Anchor another) {
        return new Guides(Stream.concat(anchors.stream(), Stream.of(another)).toList(), notes);
    }
}
