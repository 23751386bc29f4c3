package juicebench.scenes.particles.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.shaders.gl.Transform;

/**
 * The handles for an emitter's direction, spread and shape.
 *
 * @param toFrame from the emitter's own pixels
 * @param own gives the document's parameter for one of the emitter's, by its name
 */
public record EmitterHandles(
        Emitter emitter, Transform toFrame, Vec frameSize, Function<String, Optional<Param<?>>> own) {
    // Of the frame's shorter side.
    private static final double ARM = 0.3;
    // Of that, so that with no spread its name ends before the other handle.
    private static final double SPREAD_ARM = 0.4;
    private static final int CORNERS_OF_A_CIRCLE = 48;

    /** {@code change} gets the dragged point in the emitter's own pixels. */
    private record Grip(
            Param<?> param,
            String label,
            Vec place,
            List<Vec> outline,
            Transform fromFrame,
            BiFunction<Document, Vec, Document> change)
            implements Guides.Handle {
        @Override
        public Vec at(ValueLookup values) {
            return place;
        }

        @Override
        public Document movedTo(Vec point, Document document) {
            return document.has(param) ? change.apply(document, through(fromFrame, point)) : document;
        }
    }

    public List<Guides.Handle> all() {
        double zoom = Math.sqrt(Math.abs(toFrame.xx() * toFrame.yy() - toFrame.xy() * toFrame.yx()));
        if (!(zoom > 0)) {
            return List.of();
        }
        double arm = ARM * Math.min(frameSize.x(), frameSize.y()) / zoom;
        double heading = emitter.planar(emitter.kind().direction()).degrees();
        double spread = Math.min(180, emitter.get(EmitterParams.SPREAD));
        Vec tip = Vec.heading(heading).times(arm);
        List<Vec> fan = new ArrayList<>(
                arc(Vec.ZERO, new Vec(1, 1).times(SPREAD_ARM * arm), heading - spread, heading + spread));
        Vec edge = fan.get(fan.size() - 1);
        fan.add(0, Vec.ZERO);
        fan.add(Vec.ZERO);
        return Stream.of(
                        grip(emitter.kind().direction(), "Direction", tip, List.of(Vec.ZERO, tip), point -> {
                            Vec way = Vec.heading(Math.rint(point.degrees()));
                            return new Vec(Numbers.snap(way.x(), 0.001), Numbers.snap(way.y(), 0.001));
                        }),
                        grip(
                                EmitterParams.SPREAD,
                                "Spread",
                                edge,
                                fan,
                                point -> new Vec(
                                        Math.rint(Math.abs(Math.IEEEremainder(point.degrees() - heading, 360))), 0)),
                        ofShape())
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Guides.Handle> ofShape() {
        Vec middle = emitter.shapeOffset();
        Vec stretch = emitter.shapeScale();
        UnaryOperator<Vec> unplaced = point -> new Vec(
                Math.abs((point.x() - middle.x()) / stretch.x()), Math.abs((point.y() - middle.y()) / stretch.y()));
        String form = emitter.get(emitter.kind().form());
        if (stretch.x() * stretch.y() == 0 || form.contains("point")) {
            return Optional.empty();
        } else if (form.equals("box") || form.equals("rectangle")) {
            Vec half = emitter.planar(emitter.kind().extents());
            List<Vec> corners = Stream.of(new Vec(1, 1), new Vec(-1, 1), new Vec(-1, -1), new Vec(1, -1), new Vec(1, 1))
                    .map(side ->
                            middle.plus(new Vec(side.x() * half.x() * stretch.x(), side.y() * half.y() * stretch.y())))
                    .toList();
            return grip(
                    emitter.kind().extents(),
                    "Extents",
                    corners.get(0),
                    corners,
                    point -> unplaced.apply(point).rounded());
        }
        ScalarParam radius = form.equals("ring") ? EmitterParams.RING_RADIUS : EmitterParams.RADIUS;
        List<Vec> circle = arc(middle, stretch.times(emitter.get(radius)), 45, 405);
        return grip(
                radius,
                "Radius",
                circle.get(0),
                circle,
                point -> new Vec(Math.rint(unplaced.apply(point).length()), 0));
    }

    /** {@code value} gives a number as its x. */
    private Optional<Guides.Handle> grip(
            Param<?> declared, String label, Vec place, List<Vec> outline, UnaryOperator<Vec> value) {
        return own.apply(declared.name())
                .map(param -> new Grip(
                        param,
                        label,
                        through(toFrame, place),
                        outline.stream().map(point -> through(toFrame, point)).toList(),
                        toFrame.inverse(),
                        (document, point) -> with(document, param, value.apply(point))));
    }

    private static Document with(Document document, Param<?> param, Vec wanted) {
        Range limits = param.bounds().orElseThrow();
        Vec value = new Vec(limits.clamp(wanted.x()), limits.clamp(wanted.y()));
        if (param instanceof TupleParam triple) {
            return document.with(
                    triple, List.of(value.x(), value.y(), document.get(triple).get(2)));
        }
        return param instanceof VectorParam pair
                ? document.with(pair, value)
                : document.with((ScalarParam) param, value.x());
    }

    private static List<Vec> arc(Vec middle, Vec radii, double from, double to) {
        return IntStream.rangeClosed(0, CORNERS_OF_A_CIRCLE)
                .mapToObj(corner -> Vec.heading(from + (to - from) * corner / CORNERS_OF_A_CIRCLE))
                .map(way -> middle.plus(new Vec(way.x() * radii.x(), way.y() * radii.y())))
                .toList();
    }

    private static Vec through(Transform transform, Vec point) {
        return new Vec(transform.x(point.x(), point.y()), transform.y(point.x(), point.y()));
    }
}
