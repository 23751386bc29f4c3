package juicebench.scenes.demo.rigidplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.art.RayTracer;
import juicebench.effects.player.Vector3;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.demo.rigidplayer.model.MeshFace;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Swatch;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.YardWorld;
import juicebench.scenes.demo.rigidplayer.view.ModelPoses;
import juicebench.scenes.demo.rigidplayer.view.YardPictures;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The palette, the two UV sets and the baked occlusion. */
class TexturingTest {
    private static final RayTracer YARD = RayTracer.of(Model.YARD.faces());
    private static final List<Seen> AMID_ONE_SWATCH = amidOneSwatch();

    private record Seen(int x, int y, String swatch) {}

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void everyFaceSitsInsideItsSwatchAndEverySwatchIsUsed() {
        Bitmap numbered = Bitmap.of(128, 128, (x, y) -> x / 32 * 8 + y / 16);
        List<Unwrap.Chart> painted = Unwrap.CHARTS.stream()
                .filter(chart -> chart.model() != Model.SIGN)
                .toList();
        for (Unwrap.Chart chart : painted) {
            assertThat(corners(chart).map(chart::paletteUv).map(uv -> Swatch.ALL.get(texel(numbered, uv))))
                    .containsOnly(chart.face().swatch());
        }
        assertThat(painted.stream().map(chart -> chart.face().swatch()).distinct())
                .containsExactlyInAnyOrderElementsOf(Swatch.ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"brick", "brick_dark", "crane", "sand", "soil"})
    void changingASwatchChangesTheFacesThatUseItAndNoOthers(String swatch) {
        Bitmap before = fixture.drawSubject(YardFixture.document("tour", "view=palette"), 0);
        Bitmap after =
                fixture.drawSubject(YardFixture.document("tour", "view=palette", "swatch." + swatch + "=#00ffff"), 0);
        int changed = 0;
        for (Seen seen : AMID_ONE_SWATCH) {
            boolean differs = before.pixel(seen.x(), seen.y()) != after.pixel(seen.x(), seen.y());
            assertThat(differs).as("%s", seen).isEqualTo(seen.swatch().equals(swatch));
            changed += differs ? 1 : 0;
        }
        assertThat(changed).isGreaterThan(20);
    }

    @Test
    void anotherPictureOfAnySizeRecoloursAllButTheEditedSwatchesAndTheSign() {
        String green = "palette=" + fixture.file(Bitmap.of(5, 300, (x, y) -> 0x8000ff00));
        String blue = "sign=" + fixture.file(Bitmap.solid(0xff0000ff));
        Bitmap frame = fixture.drawSubject(
                YardFixture.document("tour", "view=palette", green, blue, "swatch.brick=#ff0000"), 0);
        IntBuffer pixels = frame.pixels();
        IntPredicate amidItsOwn =
                i -> IntStream.of(-960, -1, 1, 960).allMatch(step -> pixels.get(i + step) == pixels.get(i));
        assertThat(IntStream.range(960, 960 * 539)
                        .filter(amidItsOwn)
                        .map(pixels::get)
                        .distinct())
                .containsExactlyInAnyOrder(0, 0xff00ff00, 0xffff0000, 0xff0000ff);
    }

    @Test
    void theSecondUvSetHasNoOverlapsEvenWithFiltering() {
        BitSet taken = new BitSet();
        for (Unwrap.Chart chart : Unwrap.CHARTS) {
            List<Vec> texels = corners(chart)
                    .map(chart::occlusionUv)
                    .map(uv -> uv.times(Unwrap.MAP_SIDE))
                    .toList();
            DoubleSummaryStatistics across = texels.stream().mapToDouble(Vec::x).summaryStatistics();
            DoubleSummaryStatistics down = texels.stream().mapToDouble(Vec::y).summaryStatistics();
            assertThat(Math.max(across.getMax(), down.getMax())).isLessThan(Unwrap.MAP_SIDE);
            // A linear read reaches half a texel further.
            for (int y = (int) (down.getMin() - 0.49); y < down.getMax() + 0.49; y++) {
                for (int x = (int) (across.getMin() - 0.49); x < across.getMax() + 0.49; x++) {
                    assertThat(taken.get(y * Unwrap.MAP_SIDE + x)).isFalse();
                    taken.set(y * Unwrap.MAP_SIDE + x);
                }
            }
        }
        assertThat(taken.cardinality()).isGreaterThan(Unwrap.MAP_SIDE * Unwrap.MAP_SIDE / 2);
    }

    @Test
    void theFootOfAWallSeesHalfTheSkyAndACornerLessStill() {
        assertThat(bakedGround(-3.2, 3.5)).as("open ground").isGreaterThan(0.97);
        assertThat(bakedGround(-7, -5.46)).as("the foot of the back wall").isCloseTo(0.5, within(0.12));
        assertThat(bakedGround(-7, -5.95)).as("a little way off").isBetween(0.62, 0.95);
        assertThat(bakedGround(-3.82, -4.92)).as("between the house and a wall").isLessThan(0.35);
    }

    private static double bakedGround(double x, double z) {
        Vector3f above = Coordinates.floats(new Vector3(x, 0.005, z));
        MeshFace ground = YARD.trace(above, new Vector3f(0, -1, 0), 1).face();
        Unwrap.Chart chart = Unwrap.CHARTS.stream()
                .filter(it -> it.face().equals(ground))
                .findFirst()
                .orElseThrow();
        return (texel(
                                YardPictures.occlusion(),
                                chart.occlusionUv(ground.extent().shares(above)))
                        & 0xff)
                / 255.0;
    }

    /** Smoothing blends a pixel with a neighbour, so only those amid one swatch are judged. */
    private static List<Seen> amidOneSwatch() {
        List<MeshFace> faces = new ArrayList<>(Model.YARD.faces());
        faces.addAll(Model.SIGN.faces());
        Matrix4f camera;
        try (YardWorld yard = new YardWorld(1, Values.NONE)) {
            camera = yard.camera.view(Values.NONE);
            ModelPoses.of(yard)
                    .forEach(placed -> placed.model().faces().forEach(face -> faces.add(moved(face, placed.pose()))));
        }
        // A face that is turned away is not drawn, which is how the line round the courier works.
        Vector3f eye = camera.perspectiveOrigin(new Vector3f());
        faces.removeIf(face -> face.normal().dot(new Vector3f(face.corners().get(0)).sub(eye)) > 0);
        RayTracer world = RayTracer.of(faces);
        List<Seen> found = new ArrayList<>();
        for (int y = 2; y < 538; y += 3) {
            for (int x = 2; x < 958; x += 3) {
                Set<String> swatches = swatchesAround(world, camera, x, y);
                if (swatches.size() == 1) {
                    found.add(new Seen(x, y, swatches.iterator().next()));
                }
            }
        }
        return found;
    }

    private static Set<String> swatchesAround(RayTracer world, Matrix4f camera, int x, int y) {
        Set<String> seen = new HashSet<>();
        for (int[] step : new int[][] {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            // Rays a hair apart, since the rasteriser snaps corners to a grid and may give a pixel to the next face.
            for (float hair : new float[] {0.47f, 0.53f}) {
                Vector3f from = new Vector3f();
                Vector3f direction = new Vector3f();
                camera.unprojectRay(
                        x + step[0] + hair, 540 - y - step[1] - hair, new int[] {0, 0, 960, 540}, from, direction);
                RayTracer.Hit hit = world.trace(from, direction.normalize(), 200);
                seen.add(hit == null ? "sky" : hit.face().swatch().key());
            }
        }
        return seen;
    }

    private static MeshFace moved(MeshFace face, Matrix4fc pose) {
        return new MeshFace(
                face.swatch(),
                face.corners().stream()
                        .<Vector3fc>map(corner -> pose.transformPosition(corner, new Vector3f()))
                        .toList(),
                face.density());
    }

    private static Stream<Vec> corners(Unwrap.Chart chart) {
        return chart.face().corners().stream().map(chart.face().extent()::shares);
    }

    private static int texel(Bitmap picture, Vec uv) {
        return picture.pixel((int) (uv.x() * picture.width()), (int) (uv.y() * picture.height()));
    }
}
