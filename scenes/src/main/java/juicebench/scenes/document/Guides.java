package juicebench.scenes.document;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/**
 * Aids for tuning.
 *
 * @param anchors points that can be dragged over the frame
 * @param notes by parameter key, a line that restates the value in other terms
 */
public record Guides(List<? extends Handle> anchors, Map<String, String> notes) {
    public static final Guides NONE = new Guides(List.of(), Map.of());

    /** A point that changes a value when it is dragged. Its places are in the scene's pixels. */
    public interface Handle {
        Param<?> param();

        default String label() {
            return param().info().label();
        }

        Vec at(ValueLookup values);

        /** A line through these points shows what it stands for. */
        default List<Vec> outline() {
            return List.of();
        }

        Document movedTo(Vec point, Document document);
    }

    /** Shown at {@code origin} plus {@code zoom} times the parameter's value, in the scene's pixels. */
    public record Anchor(VectorParam param, Vec origin, double zoom) implements Handle {
        public Anchor(VectorParam param, Vec origin) {
            this(param, origin, 1);
        }

        @Override
        public Vec at(ValueLookup values) {
            return origin.plus(values.get(param).times(zoom));
        }

        @Override
        public Document movedTo(Vec point, Document document) {
            Vec value = point.minus(origin).times(1 / zoom).rounded();
            return document.has(param)
                    ? document.with(
                            param,
                            new Vec(
                                    param.limits().clamp(value.x()),
                                    param.limits().clamp(value.y())))
                    : document;
        }
    }

    public Guides with(Handle another) {
        return new Guides(
                Stream.<Handle>concat(anchors.stream(), Stream.of(another)).toList(), notes);
    }
}
