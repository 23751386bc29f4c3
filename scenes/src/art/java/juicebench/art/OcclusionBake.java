package juicebench.art;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.art.paint.PixelCanvas;
import juicebench.scenes.demo.rigidplayer.model.MeshFace;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.param.Vec;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bakes the yard's ambient occlusion: how much of the sky each texel of the second UV set can see. */
final class OcclusionBake {
    private static final int RAYS = 64;
    private static final float REACH = 1.7f;
    // Above any paint, which would otherwise have a dark rim.
    private static final float LIFT = 0.014f;
    // A texel on an edge is asked from a little inside it, or it would be buried in the face next door.
    private static final float INSET = 0.02f;
    private static final double GOLDEN_ANGLE = 137.50776;

    private OcclusionBake() {}

    static PixelCanvas draw() {
        // Each model is shaded by itself alone, since the others move.
        Map<Model, RayTracer> tracers = new EnumMap<>(Model.class);
        Stream.of(Model.values()).forEach(model -> tracers.put(model, RayTracer.of(model.faces())));
        PixelCanvas map = new PixelCanvas(Unwrap.MAP_SIDE, Unwrap.MAP_SIDE);
        map.rows(0, Unwrap.MAP_SIDE, (x, y) -> 0xffffffff);
        Unwrap.CHARTS.parallelStream().forEach(chart -> bake(chart, tracers.get(chart.model()), map));
        return map;
    }

    private static void bake(Unwrap.Chart chart, RayTracer tracer, PixelCanvas map) {
        MeshFace.Extent extent = chart.face().extent();
        Vector3f normal = chart.face().normal();
        List<Vector3f> rays = hemisphere(normal, new Vector3f(extent.across()).normalize());
        Vector3f middle = new Vector3f(extent.origin())
                .fma(0.5f, extent.across())
                .fma(0.5f, extent.down())
                .fma(LIFT, normal);
        RayTracer inReach = tracer.above(
                middle,
                normal,
                REACH + (extent.across().length() + extent.down().length()) / 2);
        map.box(chart.left(), chart.top(), chart.width(), chart.height(), (x, y) -> {
            Vector3f from = new Vector3f(extent.origin())
                    .fma(share(x - chart.left(), chart.width(), extent.across()), extent.across())
                    .fma(share(y - chart.top(), chart.height(), extent.down()), extent.down())
                    .fma(LIFT, normal);
            RayTracer near = inReach.above(from, normal, REACH);
            double blocked = 0;
            for (Vector3f ray : rays) {
                RayTracer.Hit hit = near.trace(from, ray, REACH);
                // What is far blocks less, so that the shade fades out rather than ending.
                blocked += hit == null ? 0 : 1 - hit.distance() * hit.distance() / (REACH * REACH);
            }
            return 0xff000000 | (0x010101 * (int) Math.round(255 * (1 - blocked / RAYS)));
        });
    }

    private static float share(int texel, int texels, Vector3fc side) {
        float margin = Math.min(0.3f, INSET / side.length());
        return Math.max(margin, Math.min(1 - margin, texel / (texels - 1f)));
    }

    /** An even spiral, denser towards the normal as the light that a face gets is. */
    private static List<Vector3f> hemisphere(Vector3fc normal, Vector3fc across) {
        Vector3f down = new Vector3f(across).cross(normal);
        return IntStream.range(0, RAYS)
                .mapToObj(i -> Vec.heading(GOLDEN_ANGLE * (i + 0.3)).times(Math.sqrt((i + 0.5) / RAYS)))
                .map(disc -> new Vector3f(normal)
                        .mul((float) Math.sqrt(1 - disc.dot(disc)))
                        .fma((float) disc.x(), across)
                        .fma((float) disc.y(), down))
                .toList();
    }
}
