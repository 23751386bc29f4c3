package juicebench.scenes.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.ManualExample;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.stack.run.StackPlayer;
import juicebench.scenes.stack.run.StackSimulation;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The numbers that games use are the defaults, and each effect keeps its rule. The subject is a red block of 8 x 16. */
class EffectRulesTest {
    private static final int RED = 0xffff0000;
    private static final int WHITE = 0xffffffff;
    private static final Box BLOCK = new Box(44, 24, 8, 16);

    @AutoClose
    private static final SceneFixture FIXTURE = new SceneFixture();

    private final String block = "'" + FIXTURE.file(Bitmap.of(8, 16, (x, y) -> RED)) + "'";

    @Test
    void anEventFiresBeforeTheStepAfterItsTick() {
        Document document =
                Stacks.of("effects: [{id: 'f', type: 'flash', on: 'hit'}], events: [{time: 0.5, name: 'hit'}]");

        assertThat(List.of(probe(document, 30, "f.effect"), probe(document, 31, "f.effect")))
                .containsExactly(0.0, 1.0);
    }

    @Test
    void aFreezeHoldsTheBodyWhileTheFlashAndTheCameraGoOn() {
        Document document =
                hit("{type: 'hit_stop', on: 'hit', values: {duration: 0.2}}, {type: 'knockback', on: 'hit'},"
                        + " {type: 'flash', on: 'hit'}, {type: 'kick', on: 'hit'}");

        assertThat(FIXTURE.at(document, 11).probes())
                .containsEntry("game_time", 0.0)
                .containsEntry("offset_x", 0.0)
                .containsEntry("flash.effect", 0.0);
        assertThat(probe(document, 3, "camera_x")).isGreaterThan(15);
        assertThat(probe(document, 15, "offset_x")).isCloseTo(12, within(1e-6));
    }

    @Test
    void slowMotionHoldsAFifthOfTheSpeed() {
        assertThat(probe(hit("{type: 'slow_motion', on: 'hit'}"), 20, "time_scale"))
                .isCloseTo(0.2, within(1e-9));
    }

    @Test
    void aSquashKeepsTheAreaAndTheFeet() {
        Bitmap frame = FIXTURE.draw(hit("{type: 'squash', on: 'hit', values: {height: 0.5, hold: 0.1}}"), 2);

        assertThat(SceneFixture.boundsOf(frame, RED)).isEqualTo(new Box(40, 32, 16, 8));
    }

    @Test
    void strengthScalesAKnockBackAndTheDirectionTurnsIt() {
        Document document = Stacks.of(
                "effects: [{type: 'knockback', on: 'hit'}], events: [{time: 0, name: 'hit', strength: 2, direction: [-30, 40]}]");

        assertThat(probe(document, 3, "offset_x")).isCloseTo(-0.6 * 24, within(1e-6));
        assertThat(probe(document, 3, "offset_y")).isCloseTo(0.8 * 24, within(1e-6));
    }

    @Test
    void aFlashStartsWhollyInItsColourAndKeepsTheAlpha() {
        String veil = "'" + FIXTURE.file(Bitmap.of(8, 16, (x, y) -> y < 8 ? RED : 0x80ff0000)) + "'";
        Bitmap frame = FIXTURE.draw(Stacks.hitting(veil, "{type: 'flash', on: 'hit'}"), 1);

        assertThat(SceneFixture.boundsOf(frame, WHITE)).isEqualTo(new Box(44, 24, 8, 8));
        assertThat(SceneFixture.boundsOf(frame, 0xff808080)).isEqualTo(new Box(44, 32, 8, 8));
    }

    @Test
    void anOutlineIsNotCutOffAndTheNextFrameNeverBleedsIn() {
        String sheet = "{file: '" + FIXTURE.file(Bitmap.of(16, 16, (x, y) -> x < 8 ? RED : 0xff0000ff))
                + "', grid: [2, 1], fps: 1}";
        Bitmap frame =
                FIXTURE.draw(Stacks.hitting(sheet, "{type: 'outline', values: {width: 2, color: '#ffffff'}}"), 1);

        assertThat(SceneFixture.boundsOf(frame, RED)).isEqualTo(BLOCK);
        assertThat(SceneFixture.boundsOf(frame, WHITE)).isEqualTo(new Box(42, 22, 12, 20));
        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) == 0xff0000ff))
                .isZero();
    }

    @Test
    void looksApplyInTheOrderOfTheStack() {
        String outline = "{type: 'outline', values: {color: '#00ff00'}}";
        String flash = "{type: 'flash', on: 'hit'}";

        assertThat(SceneFixture.boundsOf(FIXTURE.draw(hit(flash + "," + outline), 1), WHITE))
                .isEqualTo(BLOCK);
        assertThat(SceneFixture.boundsOf(FIXTURE.draw(hit(outline + "," + flash), 1), WHITE))
                .isEqualTo(new Box(43, 23, 10, 18));
    }

    @Test
    void aRootedSwayKeepsItsBaseStill() {
        String bush = "'" + FIXTURE.file(Bitmap.of(48, 48, (x, y) -> RED)) + "'";
        Document document = Stacks.hitting(bush, "{type: 'sway', values: {rooted: 1, distortion: 0.5}}");
        List<Bitmap> frames = IntStream.of(10, 50, 90, 130)
                .mapToObj(tick -> FIXTURE.draw(document, tick))
                .toList();

        assertThat(frames).extracting(frame -> leftEdge(frame, 55)).containsOnly(24);
        assertThat(frames.stream().map(frame -> leftEdge(frame, 16)).distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void traumaAddsUpWhereTheOtherShakesStartAfresh() {
        String twice = "effects: [{type: 'shake', on: 'hit', values: {mode: '%s', trauma: 0.4, fall: 0.6}}],"
                + " events: [{time: 0, name: 'hit'}, {time: 0.1, name: 'hit'}]";
        Document trauma = Stacks.of(twice.formatted("trauma"));
        Document noise = Stacks.of(twice.formatted("noise"));

        assertThat(probe(trauma, 10, "shake.effect")).isCloseTo(0.7 * 0.7, within(1e-9));
        assertThat(probe(noise, 10, "shake.effect")).isEqualTo(probe(noise, 4, "shake.effect"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tail", "lag"})
    void aPartThatIsAlwaysOnComesBackToItsPlace(String type) {
        Document document = Stacks.of(
                "subject: " + block + ", stage: {size: [96, 64], length: 9}, effects: [{type: '" + type
                        + "'}], events: [{time: 0.1, name: 'go', move: [-20, 0]}, {time: 0.4, name: 'go', move: [20, 0], hop: 9}]");
        Bitmap rest = FIXTURE.draw(document, 1);

        assertThat(SceneFixture.differing(FIXTURE.draw(document, 42), rest, 0)).isPositive();
        assertThat(SceneFixture.differing(FIXTURE.draw(document, 400), rest, 0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"once, 1", "hold, 5", "loop, 2", "ping_pong, 4"})
    void anAnimatedValueHoldsItsStartUntilItIsFired(String repeat, double later) {
        Document document = Stacks.of("effects: [{id: 'rim', type: 'outline', on: 'hit', duration: 2, values: {width: "
                + "{from: 1, to: 5, duration: 0.4, repeat: '" + repeat + "'}}}], events: [{time: 0.5, name: 'hit'}]");

        assertThat(IntStream.of(20, 42, 60)
                        .mapToDouble(tick -> probe(document, tick, "rim.width"))
                        .toArray())
                .containsExactly(new double[] {1, 3, later}, within(1e-6));
    }

    @Test
    void mutingOrSoloingLeavesTheOthersChanceAlone() {
        String shake = "{type: 'shake', on: 'hit', values: {mode: 'random'}, solo: %b}";
        double alone = probe(hit(shake.formatted(false)), 3, "camera_x");

        assertThat(alone).isNotZero();
        assertThat(probe(hit("{type: 'kick', on: 'hit', mute: true}, " + shake.formatted(false)), 3, "camera_x"))
                .isEqualTo(alone);
        assertThat(probe(hit("{type: 'kick', on: 'hit'}, " + shake.formatted(true)), 3, "camera_x"))
                .isEqualTo(alone);
    }

    @Test
    void aClickPushesTheSubjectTowardsIt() {
        Document document =
                Stacks.of("subject: " + block + ", stage: {size: [96, 64]}, effects: [{type: 'knockback', on: 'hit'}]");
        StackSimulation simulation = new StackSimulation(document, FIXTURE.assets());

        simulation.step(new Input(Set.of(), Set.of(Input.Key.POINTER), new Vec(48, 2)), document);

        assertThat(simulation.player().pose().offset().x()).isZero();
        assertThat(simulation.player().pose().offset().y()).isNegative();
    }

    @Test
    void theManualsExampleHops() throws IOException, ReflectiveOperationException {
        Effect hop = ManualExample.compile(
                "adding-an-effect.md", "juicebench.scenes.stack.effect.hop.HopEffect", Effect.class);
        Pose pose = new Pose();

        hop.start(new Setup(1, Subjects.HERO, FIXTURE.assets()))
                .step(new Firing(Values.NONE, 0.15, 2, StackPlayer.RIGHT, 1, false), 0.15, pose);

        assertThat(pose.offset()).isEqualTo(new Vec(0, -16));
        assertThat(hop.length(Values.NONE, 1, Subjects.HERO)).isEqualTo(0.3);
    }

    private Document hit(String effects) {
        return Stacks.hitting(block, effects);
    }

    private static double probe(Document document, int tick, String name) {
        return FIXTURE.at(document, tick).probes().get(name);
    }

    private static int leftEdge(Bitmap frame, int row) {
        return IntStream.range(0, frame.width())
                .filter(x -> frame.pixel(x, row) == RED)
                .findFirst()
                .orElse(-1);
    }
}
