package juicebench.scenes.demo.leafsway;

import static juicebench.scenes.SceneFixture.colours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Document;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to a user's picture when nothing else is changed. */
class OwnTreeTest {
    private static final int GREEN = 0xff00c000;
    private static final int LIME = 0xff80f040;
    private static final int BROWN = 0xff804000;

    private static final Bitmap TREE =
            Bitmap.of(120, 160, (x, y) -> y < 100 ? striped(x, y) : Math.abs(x - 60) < 8 ? BROWN : 0);

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @ParameterizedTest
    @CsvSource({"leaf-sway, leaves", "leaf-sway, bark", "flying-leaves, leaves"})
    void aWholeTreeStandsAloneOnTheGroundUntilTheSwitchBringsOursBack(String scene, String slot) {
        String own = slot + "=" + fixture.file(TREE);
        Bitmap frame = fixture.drawSubject(SceneFixture.document(scene, own), 0);
        Box trunk = SceneFixture.boundsOf(frame, BROWN);

        assertThat(colours(frame)).containsExactlyInAnyOrder(0, GREEN, LIME, BROWN);
        assertThat(trunk.y() + trunk.height()).isEqualTo(235);
        assertThat(fixture.at(SceneFixture.document(scene, own), 0).guides().anchors())
                .as("no anchor for the missing part")
                .hasSize(fixture.at(SceneFixture.document(scene), 0)
                                .guides()
                                .anchors()
                                .size()
                        - 1);
        assertThat(colours(fixture.drawSubject(SceneFixture.document(scene, own, "stock_parts=true"), 0)))
                .hasSizeGreaterThan(6);
    }

    @Test
    void theTrunkOfAOnePictureTreeIsStillAndItsCrownSways() {
        Box moving = moving("leaves=" + fixture.file(TREE), "distortion=0.3");

        assertThat(moving.y() + moving.height()).isBetween(235.0 - 75, 235.0 - 60);
        assertThat(moving("leaves=" + fixture.file(TREE), "distortion=0.3", "root.length=0.3")
                        .height())
                .isCloseTo(moving.height() - 48, within(8.0));
        assertThat(moving("leaves=" + fixture.file(TREE), "distortion=0.3", "root.side=none")
                        .height())
                .isGreaterThanOrEqualTo(160);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFlagKeepsItsPoleStill(boolean onTheRight) {
        Bitmap flag =
                Bitmap.of(150, 160, (x, y) -> (onTheRight ? 149 - x : x) < 6 ? BROWN : y < 70 ? striped(x, y) : 0);

        Box moving = moving("leaves=" + fixture.file(flag), "distortion=0.3");

        assertThat(moving.width()).isGreaterThan(120);
        assertThat(onTheRight ? 240 - moving.x() - moving.width() : moving.x() - 240)
                .isGreaterThanOrEqualTo(3);
    }

    @Test
    void aVineCanHangFromItsTop() {
        Box moving = moving(
                "leaves=" + fixture.file(Bitmap.of(40, 160, OwnTreeTest::striped)), "distortion=0.3", "root.side=top");

        assertThat(moving.y()).isGreaterThan(235 - 160 + 2);
        assertThat(moving.y() + moving.height()).isGreaterThanOrEqualTo(235);
    }

    @Test
    void aTuftOfGrassMovesInItsOwnPixelsButForItsLowestRow() {
        Box moving = moving(
                "leaves=" + fixture.file(Bitmap.of(24, 16, OwnTreeTest::striped)), "fit=false", "distortion=0.15");

        assertThat(moving.height()).isGreaterThan(4);
        assertThat(moving.y() + moving.height()).isLessThan(235);
    }

    @Test
    void flyingLeavesTakeTheTreesColourAndALeafInColourKeepsItsOwn() {
        String tree = "leaves=" + fixture.file(TREE);
        int red = 0xffd02020;

        assertThat(colours(leaves(tree, "leaf=" + fixture.file(Bitmap.solid(-1).enlarged(6)))))
                .containsExactlyInAnyOrder(0, LIME);
        assertThat(colours(leaves("leaf=" + fixture.file(Bitmap.solid(red).enlarged(6)))))
                .containsExactlyInAnyOrder(0, red);
    }

    @Test
    void theShadowReachesTheRoots() {
        Bitmap ground = Bitmap.solid(0xffffffff);
        Document document = SceneFixture.document("leaf-sway", "backdrop=" + fixture.file(ground));
        Bitmap frame = fixture.draw(document, 0);
        Bitmap tree = fixture.drawSubject(document, 0);

        // Every root that touches the ground has shade below it.
        assertThat(IntStream.range(0, 480).filter(x -> tree.pixel(x, 234) != 0).map(x -> frame.pixel(x, 235)))
                .isNotEmpty()
                .doesNotContain(0xffffffff);
    }

    private Bitmap leaves(String... art) {
        return fixture.drawSubject(
                SceneFixture.document("flying-leaves", ArrayUtils.addAll(art, "view=leaves", "amount=20")), 120);
    }

    /** The box round all that changes in a round of the sway. */
    private Box moving(String... assignments) {
        Document document = SceneFixture.document("leaf-sway", assignments);
        List<Bitmap> frames = IntStream.range(0, 8)
                .mapToObj(step -> fixture.drawSubject(document, 37 * step))
                .toList();
        return SceneFixture.boundsOf(
                Bitmap.of(
                        480,
                        270,
                        (x, y) -> frames.stream()
                                        .anyMatch(frame -> frame.pixel(x, y)
                                                != frames.get(0).pixel(x, y))
                                ? 1
                                : 0),
                1);
    }

    private static int striped(int x, int y) {
        return (x + y) / 3 % 2 == 0 ? GREEN : LIME;
    }
}
