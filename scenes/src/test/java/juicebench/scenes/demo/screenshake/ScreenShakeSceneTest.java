package juicebench.scenes.demo.screenshake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.HasLoop;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenShakeSceneTest {
    private static final int RED = 0xffff0000;

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @ParameterizedTest
    @CsvSource({"true, A tenth is left after 0.44 s", "false, Never dies away"})
    void theNoteIsOfTheDecayThatIsInForce(boolean on, String note) {
        assertThat(fixture.at(SceneFixture.document("screen-shake", "step.decay=" + on), 0)
                        .guides()
                        .notes())
                .containsEntry("decay", note);
    }

    @Test
    void aLoopOfAHitWithADirectionCloses() throws UnfitException {
        Cycle cycle = new ScreenShakeScene()
                .cycle(SceneFixture.document("screen-shake", "noise.loop=1", "hit.direction=1,0"), 1);
        assertThat(fixture.at(cycle.document(), cycle.firstTick() + cycle.ticks())
                        .probes()
                        .get("offset_x"))
                .isCloseTo(
                        fixture.at(cycle.document(), cycle.firstTick()).probes().get("offset_x"), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"noise, 55", "random, 27.5"})
    void theFirstTakeHitsOnItsFirstTick(String mode, double inGodot) {
        assertThat(fixture.at(SceneFixture.document("screen-shake", "mode=" + mode), 1)
                        .probes()
                        .get("strength"))
                .isCloseTo(inGodot, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"1920, 1080", "640, 360"})
    void thePictureMovesAgainstTheOffsetInGamePixels(int gameWidth, int gameHeight) {
        Document document = SceneFixture.document(
                "screen-shake",
                "mode=random",
                "step.impact=false",
                "game_size=" + gameWidth + "," + gameHeight,
                "backdrop=" + marked());
        Box atRest = SceneFixture.boundsOf(fixture.draw(document, 0), RED);
        for (int tick = 1; tick < 6; tick++) {
            Playhead playhead = fixture.at(document, tick);
            Box shaken = SceneFixture.boundsOf(fixture.draw(playhead), RED);
            assertThat(shaken.x() - atRest.x())
                    .isCloseTo(-playhead.probes().get("offset_x") * 1056 / gameWidth, within(1.0));
            assertThat(shaken.y() - atRest.y())
                    .isCloseTo(-playhead.probes().get("offset_y") * 594 / gameHeight, within(1.0));
        }
    }

    @Test
    void aScreenshotIsShownWholeAndUnbleachedAndMovesAsTheTraceSays() {
        // Ramps of 4 levels a pixel, so that rounding the offset to a pixel costs at most 2 levels.
        Bitmap screenshot = Bitmap.of(
                800, 480, (x, y) -> 0xff000040 | (Math.abs(x % 120 - 60) << 18) | (Math.abs(y % 120 - 60) << 10));
        Document document = SceneFixture.document(
                "screen-shake", "mode=random", "game_size=800,480", "backdrop=" + fixture.file(screenshot));
        assertThat(fixture.draw(document, 0).pixels()).isEqualTo(screenshot.pixels());

        // On the hit's first tick, when the flash is at its brightest.
        Playhead hit = fixture.at(document, 1);
        int right = (int) Math.round(hit.probes().get("offset_x"));
        int down = (int) Math.round(hit.probes().get("offset_y"));
        assertThat(Math.hypot(right, down)).isGreaterThan(5);
        assertThat(SceneFixture.differing(
                        fixture.draw(hit).cropped(40, 40, 100, 60),
                        screenshot.cropped(40 + right, 40 + down, 100, 60),
                        2))
                .isZero();
    }

    @Test
    void noEdgeShowsInTheWildestShake() {
        for (String backdrop : List.of("builtin:castle", marked())) {
            for (String view : List.of("scene", "split")) {
                Document document = SceneFixture.document(
                        "screen-shake",
                        "noise.strength=10000",
                        "random.strength=900",
                        "roll=180",
                        "view=" + view,
                        "backdrop=" + backdrop);
                for (int tick = 1; tick < 40; tick += 6) {
                    Bitmap frame = fixture.draw(document, tick);
                    assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) >>> 24 < 250))
                            .as("%s at %d", view, tick)
                            .isZero();
                }
            }
        }
    }

    @Test
    void theCameraPansWithoutDisturbingTheShake() {
        Playhead still = fixture.at(SceneFixture.document("screen-shake"), 10);
        Playhead panning = fixture.at(
                still.document().withTake(still.document().scene().take("pan").orElseThrow()), 10);

        assertThat(panning.probes().get("camera_x")).isEqualTo(40);
        assertThat(panning.probes().get("offset_x"))
                .isEqualTo(still.probes().get("offset_x"))
                .isNotZero();
    }

    @ParameterizedTest
    @CsvSource({"scene, 700", "split, 700", "split, 400"})
    void aClickExplodesWhereItLands(String view, int across) {
        Playhead playhead = fixture.at(SceneFixture.document("screen-shake", "intensity=0", "view=" + view), 0);
        playhead.play(new Input(Set.of(), Set.of(Input.Key.POINTER), new Vec(across, 120)));
        Bitmap frame;
        try (Canvas subjectOnly = new Canvas(Set.of(Layer.SUBJECT))) {
            frame = playhead.draw(subjectOnly).toBitmap();
        }
        Box blast = SceneFixture.boundsOf(
                Bitmap.of(960, 540, (x, y) -> x / 480 == across / 480 && frame.pixel(x, y) != 0 ? RED : 0), RED);

        assertThat(blast.x() + blast.width() / 2).isCloseTo(across, within(6.0));
        assertThat(blast.y() + blast.height() / 2).isCloseTo(120, within(6.0));
    }

    @Test
    void aHandheldCameraMovesByLessThanAPixelAndLoops() throws UnfitException {
        Document document = SceneFixture.document(
                "screen-shake", "noise.speed=1", "noise.strength=8", "decay=0", "noise.loop=5", "step.impact=false");

        assertThat(document.scene()
                        .as(HasLoop.class)
                        .orElseThrow()
                        .cycle(document, 1)
                        .ticks())
                .isEqualTo(300);
        assertThat(fixture.draw(document, 20).pixels())
                .isEqualTo(fixture.draw(document, 320).pixels())
                .isNotEqualTo(fixture.draw(document, 23).pixels());
    }

    private String marked() {
        return fixture.file(
                Bitmap.of(1056, 594, (x, y) -> x >= 500 && x < 540 && y >= 280 && y < 320 ? RED : 0xff000040));
    }
}
