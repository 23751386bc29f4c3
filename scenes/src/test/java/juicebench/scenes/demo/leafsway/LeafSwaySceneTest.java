package juicebench.scenes.demo.leafsway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.demo.tree.SwayParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeafSwaySceneTest {
    private static final int GREEN = 0xff00c000;
    private static final int BROWN = 0xff804000;

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    // The whole way from parameters to pixels, against frames that Godot 3.2.3 rendered on #203040.
    @ParameterizedTest
    @CsvSource({
        "default-t0.7, 42, 0.058, 0.2, 0",
        "strong-t0.7, 42, 0.15, 0.5, -0.075",
        "strong-t3.3, 198, 0.15, 0.5, -0.075"
    })
    void showsWhatGodotShows(String frame, int tick, double distortion, double timeScale, double offset)
            throws IOException {
        Bitmap godot = reference(frame);
        Document document = SceneFixture.document(
                "leaf-sway",
                "leaves=" + fixture.file(reference("leaves")),
                "bark=builtin:none",
                "root.side=none",
                "fit=false",
                "noise_a=" + fixture.file(reference("noise-a")),
                "noise_b=" + fixture.file(reference("noise-b")),
                "distortion=" + distortion,
                "time_scale=" + timeScale,
                "offset=" + offset + "," + offset,
                "auto_centre=false");
        Bitmap ours = fixture.drawSubject(document, tick);
        Vec corner = cornerOf(fixture.drawSubject(document.with(SwayParams.STEP_SWAY, false), 0))
                .minus(cornerOf(reference("leaves")));

        assertThat(SceneFixture.count(godot, (x, y) -> {
                    int pixel = ours.pixel((int) corner.x() + x, (int) corner.y() + y);
                    return (pixel == 0 ? 0xff203040 : pixel) != godot.pixel(x, y);
                }))
                .isLessThanOrEqualTo(80);
    }

    @Test
    void theMotionRepeatsEveryOneOverTimeScaleSeconds() throws UnfitException {
        Document document = SceneFixture.document("leaf-sway", "distortion=0.2", "time_scale=0.5");
        Bitmap start = fixture.draw(document, 30);
        Bitmap halfWay = fixture.draw(document, 90);
        Bitmap again = fixture.draw(document, 150);

        assertThat(document.scene()
                        .as(HasLoop.class)
                        .orElseThrow()
                        .cycle(document, 1)
                        .ticks())
                .isEqualTo(120);
        assertThat(SceneFixture.count(start, (x, y) -> start.pixel(x, y) != again.pixel(x, y)))
                .isZero();
        assertThat(SceneFixture.count(start, (x, y) -> start.pixel(x, y) != halfWay.pixel(x, y)))
                .isGreaterThan(2000);
    }

    @Test
    void aForestSwaysInSixteenPhases() {
        assertThat(new Forest(null, 1)
                        .plantings(999).stream().map(Forest.Planting::phase).distinct())
                .hasSize(16);

        Document forest = SceneFixture.document("leaf-sway", "trees=40", "distortion=0.2");
        Bitmap before = fixture.draw(forest, 0);
        Bitmap after = fixture.draw(forest, 20);
        assertThat(SceneFixture.count(before, (x, y) -> x < 120 && before.pixel(x, y) != after.pixel(x, y)))
                .isGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "16, 16", "64, 48", "192, 192", "333, 777", "3000, 2000"})
    void leavesOfAnySizeSitOnTheTrunkWithinTheFrame(int width, int height) {
        Box crown = SceneFixture.boundsOf(
                still("stock_parts=true", "leaves=" + fixture.file(Bitmap.of(width, height, (x, y) -> GREEN))), GREEN);

        assertThat(crown.x() + crown.width() / 2).isCloseTo(240, within(1.0));
        assertThat(crown.width() / crown.height()).isCloseTo((double) width / height, withinPercentage(3));
        assertThat(crown.height()).isBetween(90.0, 145.0);
        assertThat(crown.y()).isPositive();
        assertThat(crown.y() + crown.height()).isBetween(150.0, 200.0);
    }

    @Test
    void aHugeCrownDoesNotDwarfATinyTrunk() {
        Bitmap frame = still(
                "bark=" + fixture.file(Bitmap.of(20, 70, (x, y) -> BROWN)),
                "leaves=" + fixture.file(Bitmap.of(2000, 1500, (x, y) -> GREEN)));
        assertThat(SceneFixture.boundsOf(frame, BROWN).height()).isGreaterThan(50);
    }

    @Test
    void twoLayersOfOneDrawingKeepTheirPlacesAndGrowByAWholeNumber() {
        Bitmap bark = Bitmap.of(64, 64, (x, y) -> x >= 20 && x < 24 && y >= 30 && y < 60 ? BROWN : 0);
        Bitmap leaves = Bitmap.of(64, 64, (x, y) -> x >= 10 && x < 50 && y >= 4 && y < 30 ? GREEN : 0);
        Bitmap frame = still("bark=" + fixture.file(bark), "leaves=" + fixture.file(leaves));

        assertThat(SceneFixture.boundsOf(frame, BROWN)).isEqualTo(new Box(240 - 6, 235 - 90, 12, 90));
        assertThat(SceneFixture.boundsOf(frame, GREEN)).isEqualTo(new Box(240 - 36, 235 - 168, 120, 78));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "100, 900", "8192, 3", "1920, 1080", "481, 271"})
    void aBackdropOfAnyShapeCoversTheFrame(int width, int height) {
        Bitmap frame = fixture.draw(
                SceneFixture.document(
                        "leaf-sway", "backdrop=" + fixture.file(Bitmap.of(width, height, (x, y) -> BROWN))),
                0);
        assertThat(List.of(frame.pixel(0, 0), frame.pixel(479, 0), frame.pixel(0, 269), frame.pixel(479, 269)))
                .containsOnly(BROWN);
    }

    private Bitmap still(String... assignments) {
        return fixture.drawSubject(
                SceneFixture.document("leaf-sway", assignments).with(SwayParams.STEP_SWAY, false), 0);
    }

    private static Vec cornerOf(Bitmap picture) {
        Box box = SceneFixture.boundsOf(
                Bitmap.of(picture.width(), picture.height(), (x, y) -> picture.pixel(x, y) >>> 24), 255);
        return new Vec(box.x(), box.y());
    }

    private static Bitmap reference(String name) throws IOException {
        return PictureFiles.read(Path.of("../shaders/src/test/resources/godot/leaf-sway", name + ".png"));
    }
}
