package juicebench.scenes.demo.rigidplayer.model;

import static java.util.Objects.requireNonNull;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.solid.Solid;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gives every face its two UV sets: the first on its swatch, and the second on a patch of the occlusion map that is its alone. */
public final class Unwrap {
    public static final int MAP_SIDE = 512;

    /** A face's texels in the occlusion map. Its extent runs between the middles of the outermost, so none bleeds. */
    public record Chart(Model model, MeshFace face, int left, int top, int width, int height) {
        public Vec occlusionUv(Vec shares) {
            return new Vec(left + 0.5 + shares.x() * (width - 1), top + 0.5 + shares.y() * (height - 1))
                    .times(1.0 / MAP_SIDE);
        }

        /** On the middle half of the swatch, well clear of its neighbours. */
        public Vec paletteUv(Vec shares) {
            Box cell = face.swatch().cell();
            return model == Model.SIGN
                    ? shares
                    : new Vec(
                            cell.x() + cell.width() * (0.25 + shares.x() / 2),
                            cell.y() + cell.height() * (0.25 + shares.y() / 2));
        }
    }

    public static final List<Chart> CHARTS = pack();

    private static final Map<Model, Solid> SOLIDS = CHARTS.stream()
            .collect(Collectors.groupingBy(
                    Chart::model, Collectors.collectingAndThen(Collectors.toList(), Unwrap::triangulate)));

    private Unwrap() {}

    public static Solid solid(Model model) {
        return requireNonNull(SOLIDS.get(model));
    }

    /** On shelves, tallest first. */
    private static List<Chart> pack() {
        List<Chart> charts = new ArrayList<>();
        for (Model model : Model.values()) {
            for (MeshFace face : model.faces()) {
                MeshFace.Extent extent = face.extent();
                charts.add(new Chart(model, face, 0, 0, texels(extent.across(), face), texels(extent.down(), face)));
            }
        }
        int left = 0;
        int top = 0;
        int bottom = 0;
        for (int i : IntStream.range(0, charts.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> -charts.get(index).height()))
                .toList()) {
            Chart chart = charts.get(i);
            if (left + chart.width() > MAP_SIDE) {
                left = 0;
                top = bottom;
            }
            charts.set(i, new Chart(chart.model(), chart.face(), left, top, chart.width(), chart.height()));
            left += chart.width();
            bottom = Math.max(bottom, top + chart.height());
        }
        return List.copyOf(charts);
    }

    private static int texels(Vector3fc side, MeshFace face) {
        // The odd fraction keeps round lengths away from a tie, which platforms might break differently.
        return 2 + (int) (side.length() * face.density() + 0.0137);
    }

    private static Solid triangulate(List<Chart> charts) {
        int corners =
                charts.stream().mapToInt(chart -> chart.face().corners().size()).sum();
        FloatBuffer vertices = FloatBuffer.allocate(corners * Solid.FLOATS_PER_VERTEX);
        IntBuffer indices = IntBuffer.allocate(3 * (corners - 2 * charts.size()));
        for (Chart chart : charts) {
            int first = vertices.position() / Solid.FLOATS_PER_VERTEX;
            MeshFace.Extent extent = chart.face().extent();
            Vector3f normal = chart.face().normal();
            for (Vector3fc corner : chart.face().corners()) {
                vertices.put(new float[] {corner.x(), corner.y(), corner.z(), normal.x, normal.y, normal.z});
                Vec shares = extent.shares(corner);
                for (Vec uv : List.of(chart.paletteUv(shares), chart.occlusionUv(shares))) {
                    vertices.put((float) uv.x()).put((float) uv.y());
                }
            }
            for (int i = 2; i < chart.face().corners().size(); i++) {
                indices.put(first).put(first + i - 1).put(first + i);
            }
        }
        return new Solid(vertices.array(), indices.array());
    }
}
