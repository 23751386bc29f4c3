package juicebench.scenes.demo.squirmer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.demo.squirmer.sim.Head;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.demo.squirmer.view.GlowPictures;
import juicebench.scenes.demo.squirmer.view.WormArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquirmerSceneTest {
    private static final int BLUE = 0xff2040c0;
    private static final int RED = 0xffc02020;

    private final SceneFixture fixture = new SceneFixture();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void itRoamsInViewAndChasesAPointerThatOnlyHovers() {
        Playhead playhead = fixture.at(document(), 0);
        while (playhead.tick() < 3600) {
            playhead.play(Input.NONE);
            assertThat(CavernBounds.inFrame(
                            at(playhead, "head").x(), at(playhead, "head").y(), 0))
                    .as("tick %d", playhead.tick())
                    .isTrue();
        }
        Vec corner = new Vec(70, 200);
        for (int tick = 0; tick < 900; tick++) {
            playhead.play(new Input(Set.of(Input.Key.HOVER), Set.of(), corner));
            if (tick > 400) {
                assertThat(at(playhead, "head").distanceTo(corner)).isLessThan(3 * WormParams.TURN_RADIUS.initial());
            }
        }
    }

    @Test
    void hoveringDoesNotEndTheDemonstrationOfAFightOrOfAnotherScene() {
        for (Document document : List.of(document("mode=fight"), SceneFixture.document("screen-shake"))) {
            Playhead playhead = fixture.at(document, 0);
            playhead.play(new Input(Set.of(Input.Key.HOVER), Set.of(), Vec.ZERO));
            assertThat(playhead.userHasControls()).isFalse();
        }
    }

    @Test
    void withTheMomentumStepTheTailSwingsWider() {
        assertThat(tailRange(document())).isGreaterThan(1.2 * tailRange(document("step.momentum=false")));
    }

    private double tailRange(Document document) {
        Playhead playhead = fixture.at(document, 300);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        while (playhead.tick() < 1800) {
            playhead.step();
            heights.accept(at(playhead, "tail").y());
        }
        return heights.getMax() - heights.getMin();
    }

    @Test
    void aLiveEditOfTheLengthOrTheModeTakesEffectAtOnce() {
        Playhead playhead = fixture.at(document(), 30);
        Vec before = at(playhead, "head");
        playhead.edit(document("segments=10000"));
        playhead.step();
        assertThat(playhead.probes()).containsEntry("segments", 10_000.0).containsEntry("phase", 0.0);
        assertThat(at(playhead, "head").distanceTo(before)).isLessThan(3);

        playhead.edit(document("mode=fight", "start_phase=3"));
        playhead.step();
        assertThat(playhead.probes()).containsEntry("segments", 8.0).containsEntry("phase", 3.0);
    }

    @Test
    void ownPicturesAreDrawnOnTheirJointsWithoutTheirMargins() {
        String head = fixture.file(Bitmap.of(200, 90, (x, y) -> x < 16 && y < 16 ? RED : 0));
        String segment = fixture.file(Bitmap.of(900, 900, (x, y) -> BLUE));
        Document document = document("head=" + head, "segment=" + segment, "mouth.size=0", "step.glow=false");
        Playhead playhead = fixture.at(document, 0);
        Bitmap frame = fixture.drawSubject(document, 0);

        assertThat(Vec.centreOf(SceneFixture.boundsOf(frame, RED)).distanceTo(at(playhead, "head")))
                .isLessThan(1.5);
        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) == RED))
                .isCloseTo(64L * 64, within(60L));
        assertThat(pixelAt(frame, at(playhead, "tail")))
                .as("the tail, which is a shell")
                .isEqualTo(BLUE);
    }

    @Test
    void anOwnHeadShowsWholeAndUnwashedUntilTheStockFaceIsAskedFor() {
        String head = "head=" + fixture.file(Bitmap.of(16, 16, (x, y) -> 0xffff0000));
        // At this tick a pulse is on the head.
        Bitmap own = fixture.drawSubject(document(head, "stock_plates=true"), 0);
        Bitmap stock =
                fixture.drawSubject(document(head, "stock_plates=true", "stock_face=true", "step.glow=false"), 0);

        assertThat(area(own, 0xffff0000)).isCloseTo(64L * 64, within(60L));
        assertThat(area(stock, 0xffff0000)).isBetween(1000L, 3000L);
        assertThat(own.pixels())
                .as("with no mouth, antennae or tentacles")
                .isEqualTo(fixture.drawSubject(
                                document(
                                        head,
                                        "stock_plates=true",
                                        "mouth.size=0",
                                        "antenna.count=0",
                                        "step.tentacles=false"),
                                0)
                        .pixels());
    }

    @Test
    void builtInPlatesTakeTheColoursAndThePixelsOfOwnArt() {
        String head = "head=" + fixture.file(Bitmap.of(16, 16, (x, y) -> x % 15 == 0 || y % 15 == 0 ? RED : BLUE));
        WormArt matched = WormArt.of(document(head).main(), fixture.assets());
        WormArt stock = WormArt.of(document(head, "stock_plates=true").main(), fixture.assets());

        assertThat(matched.segment().zoom()).isEqualTo(matched.head().zoom()).isEqualTo(4);
        assertThat(area(matched.segment().picture(), BLUE)).as("its filling").isPositive();
        assertThat(area(matched.segment().picture(), RED)).as("its outline").isPositive();
        assertThat(stock.segment().picture()).isSameAs(Assets.builtIn(WormArtParams.SEGMENT.initial()));
    }

    /** Each head is red, with a blue mark at the middle of one side. */
    @ParameterizedTest
    @CsvSource({"right, 14, 7", "left, 0, 7", "up, 7, 0", "down, 7, 14", "auto, 14, 7"})
    void theSideThatAHeadFacesLeads(String facing, int markX, int markY) {
        String head = fixture.file(Bitmap.of(15, 15, (x, y) -> x == markX && y == markY ? BLUE : RED));
        Document document = document("head=" + head, "head.facing=" + facing, "stock_plates=true", "step.glow=false");
        for (int tick : new int[] {20, 200}) {
            Vec at = at(fixture.at(document, tick), "head");
            Vec course = at.minus(at(fixture.at(document, tick - 1), "head"));
            Vec mark = Vec.centreOf(SceneFixture.boundsOf(fixture.drawSubject(document, tick), BLUE))
                    .minus(at);
            assertThat(Math.IEEEremainder(mark.degrees() - course.degrees(), 360))
                    .isCloseTo(0, within(4.0));
        }
    }

    /** A blue cap, over a face that is seen from the front or has a snout on its right. */
    @ParameterizedTest
    @CsvSource({"15, front", "7, right"})
    void aHeadKeepsItsTopUpWhicheverWayItSwims(int chin, String guess) {
        String head = fixture.file(Bitmap.of(
                16, 16, (x, y) -> x == 7 || x == 8 ? (y == 0 ? BLUE : RED) : x <= chin || y == 7 || y == 8 ? RED : 0));
        Document document = document("head=" + head, "stock_plates=true", "step.glow=false");
        assertThat(fixture.at(document, 0).guides().notes()).containsEntry("head.facing", "Taken as facing " + guess);
        assertThat(at(fixture.at(document, 200), "head").x())
                .isLessThan(at(fixture.at(document, 199), "head").x() - 1);
        for (int tick : new int[] {20, 200}) {
            assertThat(SceneFixture.boundsOf(fixture.drawSubject(document, tick), BLUE)
                            .y())
                    .isLessThan(at(fixture.at(document, tick), "head").y() - 15);
        }
    }

    @Test
    void aSheetPlaysItsAnimation() {
        Art.Own sheet = (Art.Own) document("head=" + fixture.file(Bitmap.of(32, 16, (x, y) -> x < 16 ? RED : BLUE)))
                .get(WormArtParams.HEAD);
        Document document = document("stock_plates=true", "step.glow=false")
                .with(
                        WormArtParams.HEAD,
                        sheet.with(Selection.WHOLE.withGrid(new Vec(2, 1)).playing(Selection.ALL_FRAMES)));
        int frame = (int) Math.ceil(60 / Selection.WHOLE.fps());

        assertThat(IntStream.of(0, frame - 1, frame, 2 * frame)
                        .map(tick ->
                                pixelAt(fixture.drawSubject(document, tick), at(fixture.at(document, tick), "head"))))
                .containsExactly(RED, RED, BLUE, RED);
    }

    @Test
    void theExportLooksLikeAWormThatRoamsWhateverIsOnShow() {
        Document shown = document("mode=fight", "view=chain", "step.art=false", "segments=9");
        Document likeness = new SquirmerScene()
                .forGodot(shown, fixture.assets())
                .likeness(shown)
                .document();

        assertThat(fixture.drawSubject(likeness, 30).pixels())
                .isEqualTo(fixture.drawSubject(document("segments=9"), 30).pixels());
    }

    @Test
    void theGlowIsTheTopSpriteFadingOverItsBrightCopy() {
        Bitmap picture = Bitmap.of(34, 34, (x, y) -> BLUE);
        int bright = new GlowPictures.Lighting(new FittedPicture(picture, 1), LookParams.GLOW_COLOUR.initial(), false)
                .make()
                .bright()
                .pixel(0, 0);
        assertThat(green(bright)).isGreaterThan(green(BLUE) + 100);

        // One segment, and a pulse that leaves the head and reaches it after 30 ticks.
        Document document = document(
                "segment=" + fixture.file(picture),
                "segments=1",
                "joint_length=90",
                "step.tentacles=false",
                "glow.speed=2",
                "glow.spacing=4",
                "glow.width=0.5");
        Map.of(0, 0.0, 15, 0.5, 30, 1.0, 45, 0.5, 60, 0.0)
                .forEach((tick, shown) -> assertThat((double) green(
                                pixelAt(fixture.drawSubject(document, tick), at(fixture.at(document, tick), "tail"))))
                        .as("tick %d", tick)
                        .isCloseTo(green(BLUE) + shown * (green(bright) - green(BLUE)), within(2.0)));
    }

    @Test
    void theHeadSwellsAsTheTeethOpenAndEachSnapIsAnnounced() {
        Values values = Values.NONE.with(LookParams.BITE_RATE, 2.0).with(LookParams.SPIN, 30.0);
        Head head = new Head();
        int snaps = 0;
        Map<Double, Double> swellByGape = new TreeMap<>();
        for (int tick = 0; tick < 300; tick++) {
            Set<WormSound> sounds = new HashSet<>();
            head.step(false, 0, values, sounds);
            snaps += sounds.size();
            swellByGape.put(head.gape(), head.swell(values));
        }
        assertThat(snaps).isEqualTo(10);
        assertThat(head.spin()).isCloseTo(150, within(1e-6));
        assertThat(List.copyOf(swellByGape.values()))
                .isSorted()
                .anyMatch(size -> size < 0.95)
                .anyMatch(size -> size > 1.03);
    }

    @Test
    void theFightShakesTheWorldAndShowsNoEdge() {
        Document still = document("mode=fight", "shake.strength=0");
        Document shaken = document("mode=fight", "shake.strength=60");
        Playhead playhead = fixture.at(still, 0);
        while (playhead.probes().get("ship_health").intValue() == FightParams.SHIP_HEALTH.initial()) {
            playhead.step();
        }
        Bitmap frame = fixture.draw(shaken, playhead.tick() + 1);
        assertThat(frame.pixels())
                .isNotEqualTo(fixture.draw(still, playhead.tick() + 1).pixels());
        assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) >>> 24 != 0xff))
                .isZero();
    }

    private static Document document(String... assignments) {
        return SceneFixture.document("squirmer", assignments);
    }

    private static Vec at(Playhead playhead, String part) {
        Map<String, Double> probes = playhead.probes();
        return new Vec(probes.get(part + "_x"), probes.get(part + "_y"));
    }

    private static int pixelAt(Bitmap frame, Vec point) {
        return frame.pixel((int) point.x(), (int) point.y());
    }

    private static long area(Bitmap frame, int colour) {
        return SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) == colour);
    }

    private static int green(int colour) {
        return (colour >> 8) & 0xff;
    }
}
