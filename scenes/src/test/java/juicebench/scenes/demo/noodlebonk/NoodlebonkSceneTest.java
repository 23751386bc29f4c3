package juicebench.scenes.demo.noodlebonk;

import static juicebench.scenes.SceneFixture.colours;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoodlebonkSceneTest {
    private static final int WHITE = 0xffffffff;
    private static final int RED = 0xffff0000;
    private static final int TEAL = 0xff128f8f;

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void theStepsLeadFromAStiffWhiteOvalToTheFinishedCreature() {
        Document finished = SceneFixture.document("noodlebonk");
        List<ToggleParam> steps = CreatureSteps.ALL.stream()
                .filter(ToggleParam.class::isInstance)
                .map(ToggleParam.class::cast)
                .toList();
        Document document = finished;
        for (ToggleParam step : steps) {
            document = document.with(step, false);
        }
        assertThat(colours(fixture.drawSubject(document, 131))).containsExactlyInAnyOrder(0, WHITE);

        for (ToggleParam step : steps) {
            Document before = document;
            Document after = document.with(step, true);
            assertThat(IntStream.range(0, 20)
                            .map(i -> 131 + 3 * i)
                            .anyMatch(tick -> !fixture.draw(before, tick)
                                    .pixels()
                                    .equals(fixture.draw(after, tick).pixels())))
                    .as(step.key())
                    .isTrue();
            document = after;
        }
        assertThat(document).isEqualTo(finished);
    }

    @Test
    void theSmallTargetHoldsPureKeysAndThePassReplacesThemAll() {
        List<Integer> keys = List.of(RED, 0xff0000ff, 0xff00ff00, 0xffffff00, 0xff00ffff, 0xffff00ff);
        assertThat(colours(
                        fixture.drawSubject(SceneFixture.document("noodlebonk", "step.colour_replacement=false"), 131)))
                .containsAll(keys);
        assertThat(colours(fixture.drawSubject(SceneFixture.document("noodlebonk", "palette.primary_1=#128f8f"), 131)))
                .contains(TEAL)
                .doesNotContainAnyElementsOf(keys);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"count=1", "outline.width=8", "outline.width=2.5", "size=1.5", "pixel_size=1", "pixel_size=7"})
    void thePassesLeaveOutOnlyWhatAnEditedCopyOfThemLeavesEmpty(String setting) {
        Document stock = SceneFixture.document("noodlebonk", setting);
        GodotShader outline = PassParams.OUTLINE.shader();
        Document edited = stock.running(
                PassParams.OUTLINE, GodotShader.parse(outline.name(), outline.source() + "// Edited"), false);

        assertThat(edited.code(PassParams.OUTLINE)).isPresent();
        for (int tick = 0; tick < 200; tick += 23) {
            assertThat(fixture.drawSubject(stock, tick).pixels())
                    .isEqualTo(fixture.drawSubject(edited, tick).pixels());
        }
    }

    @Test
    void thePixelsAreAsLargeAsAsked() {
        Bitmap frame = fixture.drawSubject(SceneFixture.document("noodlebonk", "pixel_size=7"), 131);
        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) != frame.pixel(x - x % 7, y - y % 7)))
                .isZero();
        assertThat(colours(frame)).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"body", "horn", "spine"})
    void ownArtIsTrimmedKeepsItsColoursAndHasItsWhiteKeyed(String part) {
        Bitmap tight = Bitmap.of(30, 20, (x, y) -> x < 15 ? TEAL : WHITE);
        Bitmap padded =
                Bitmap.of(200, 90, (x, y) -> x >= 100 && x < 130 && y >= 7 && y < 27 ? tight.pixel(x - 100, y - 7) : 0);
        Bitmap frame = alone(part, tight);

        assertThat(colours(frame)).contains(TEAL).doesNotContain(WHITE);
        assertThat(alone(part, padded).pixels()).isEqualTo(frame.pixels());
    }

    @Test
    void theBodyIsMirroredToFaceTheWayItHops() {
        String tealNose = fixture.file(Bitmap.of(60, 30, (x, y) -> x >= 50 ? TEAL : WHITE));
        Document document = SceneFixture.document(
                "noodlebonk",
                "count=1",
                "jump.by_themselves=false",
                "jump.flip_chance=0",
                "own_pixels=false",
                "body=" + tealNose);
        for (Input.Key key : List.of(Input.Key.LEFT, Input.Key.RIGHT)) {
            Playhead playhead = fixture.at(document, 240);
            playhead.play(Input.press(key));
            double nose = SceneFixture.boundsOf(fixture.draw(playhead), TEAL).x()
                    - playhead.probes().get("x");
            assertThat(key == Input.Key.LEFT ? -nose : nose).isGreaterThan(20);
        }
    }

    @Test
    void aCreatureWithAFaceOfItsOwnGetsNoneOfOursAndKeepsItsWhitesAndItsPixels() {
        int outline = 0xff331f4d;
        String body = "body=" + fixture.file(Bitmap.of(26, 14, (x, y) -> x > 18 && y < 5 ? WHITE : TEAL));
        Bitmap frame = fixture.drawSubject(SceneFixture.document("noodlebonk", body, "step.bonks=false"), 131);

        assertThat(colours(frame)).containsExactlyInAnyOrder(0, TEAL, WHITE, outline);
        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) != frame.pixel(x - x % 4, y - y % 4)))
                .isZero();
        assertThat(colours(fixture.drawSubject(
                        SceneFixture.document("noodlebonk", body, "step.bonks=false", "stock_parts=true"), 131)))
                .hasSizeGreaterThan(7);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7})
    void theRoomsPixelsAreTheCreatures(int size) {
        Bitmap frame = fixture.draw(SceneFixture.document("noodlebonk", "pixel_size=" + size), 131);

        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) != frame.pixel(x - x % size, y - y % size)))
                .isZero();
    }

    private Bitmap alone(String part, Bitmap picture) {
        return fixture.drawSubject(
                SceneFixture.document(
                        "noodlebonk",
                        "count=1",
                        "step.eyes=false",
                        "step.bonks=false",
                        part + "=" + fixture.file(picture)),
                60);
    }
}
