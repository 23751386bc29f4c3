package juicebench.scenes.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.param.Vec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The shake's strength is 60 on a hit, and loses decay / 60 of itself each tick, so the right values are known. */
class PlayheadGroupTest {
    private static final Input HIT = Input.press(Input.Key.ACTION);
    private static final Document SHAKE = SceneFixture.document("screen-shake");
    private static final Document SLOW_DECAY = SceneFixture.document("screen-shake", "decay=1");
    private static final double FAST = 11.0 / 12;
    private static final double SLOW = 59.0 / 60;

    private PlayheadGroup group = open(solo(SHAKE));

    @Test
    void theDemonstrationLoopsUntilTheUserTakesTheControls() {
        play(SHAKE.take().length() + 1);
        assertThat(group.tick()).isEqualTo(1);

        group.play(Input.press(Input.Key.LEFT));
        play(SHAKE.take().length());
        assertThat(group.tick()).isEqualTo(SHAKE.take().length() + 2);
        assertThat(strength(0)).isLessThan(1e-6);
    }

    @Test
    void seekingBackReplaysWhatTheUserDidAndTheTakeThenLoops() {
        play(30);
        group.play(HIT);
        play(9);
        Map<String, Double> live = lead().probes();
        seek(5);
        assertThat(lead().userHasControls()).isFalse();

        play(35);
        assertThat(lead().probes()).isEqualTo(live);
        assertStrength(0, 60 * Math.pow(FAST, 10));
        play(40);
        assertThat(lead().probes()).isEqualTo(live);
    }

    @Test
    void playingOnFromTheMiddleKeepsWhatCameBeforeAndDropsWhatFollowed() {
        play(30);
        group.play(HIT);
        play(29);
        group.play(HIT);
        seek(50);
        group.play(Input.press(Input.Key.LEFT));
        seek(70);

        assertStrength(0, 60 * Math.pow(FAST, 40));
        assertThat(Recording.in(lead().document().take()).orElseThrow())
                .extracting(Recording::from, Recording::end, Recording::lastActive)
                .containsExactly(30, 51, 51);
        assertThat(group.takeovers()).isEqualTo(2);
    }

    @Test
    void aPointerThatCrossesTheSceneTakesOverADemonstrationButNotTheUsersOwnTake() {
        Input hover = new Input(Set.of(Input.Key.HOVER), Set.of(), new Vec(50, 50));
        group = open(solo(SceneFixture.document("squirmer")));
        group.play(hover);
        assertThat(lead().userHasControls()).isTrue();

        play(20);
        seek(5);
        group.play(hover);
        assertThat(lead().userHasControls()).isFalse();
        assertThat(lead().document().take().length()).isEqualTo(21);
    }

    @Test
    void aLiveEditAppliesFromNowAndTheNextSeekReplaysWithIt() {
        play(10);
        change(solo(SLOW_DECAY), true);
        play(10);
        assertStrength(0, 60 * Math.pow(FAST, 10) * Math.pow(SLOW, 10));

        seek(20);
        assertStrength(0, 60 * Math.pow(SLOW, 20));
    }

    @Test
    void aPausedEditReplaysToTheSameTick() {
        play(20);
        change(solo(SLOW_DECAY), false);

        assertThat(group.tick()).isEqualTo(20);
        assertStrength(0, 60 * Math.pow(SLOW, 20));
    }

    @Test
    void anotherSeedRestartsALiveRunAndKeepsTheTakeButACueDropsIt() {
        play(19);
        group.play(HIT);
        change(solo(SHAKE.withSeed(2)), true);
        assertThat(group.tick()).isZero();
        play(20);
        assertStrength(0, 60 * FAST);

        change(new Lineup(SHAKE, 1, List.of()), true);
        play(20);
        assertStrength(0, 60 * Math.pow(FAST, 20));
    }

    @Test
    void aComparisonReplaysEarlierEditsAndBothSidesGetTheUsersInput() {
        play(10);
        change(solo(SLOW_DECAY), true);
        change(new Lineup(SLOW_DECAY, 0, List.of(SHAKE)), true);
        assertStrength(0, 60 * Math.pow(SLOW, 10));
        assertStrength(1, 60 * Math.pow(FAST, 10));

        group.play(HIT);
        play(4);
        assertStrength(0, 60 * Math.pow(SLOW, 5));
        assertStrength(1, 60 * Math.pow(FAST, 5));
    }

    @Test
    void aLoopRepeatsItsRangeUntilTheUserPlays() {
        group.setLoop(Optional.of(new LoopRange(10, 13)));
        List<Integer> ticks = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            play(1);
            ticks.add(group.tick());
        }
        assertThat(ticks).containsExactly(10, 11, 12, 13, 10, 11, 12, 13, 10);
        assertStrength(0, 60 * Math.pow(FAST, 10));

        group.play(HIT);
        play(9);
        assertThat(group.tick()).isEqualTo(20);
    }

    @Test
    void pastFiveMinutesPlayGoesOnUnrecordedAndEditsDoNotReplay() {
        group = open(new Lineup(SHAKE, 0, List.of(SLOW_DECAY)));
        group.play(HIT);
        play(Recording.LIMIT);
        group.play(HIT);
        change(new Lineup(SLOW_DECAY, 0, List.of(SLOW_DECAY)), false);

        assertStrength(0, 55);
        assertStrength(1, 59);
        assertThat(lead().document().take().length()).isEqualTo(Recording.LIMIT);
    }

    @Test
    void aSeekIsDoneInPiecesAndTheNextOneCancelsIt() {
        group.seek(999);
        group.catchUp(() -> lead().tick() == 249);
        assertThat(group.isSeeking()).isTrue();
        assertThat(group.progress()).isEqualTo(0.25);

        seek(20);
        assertThat(group.isSeeking()).isFalse();
        assertStrength(0, 60 * Math.pow(FAST, 20));
    }

    @Test
    void aTraceHasEachTickOfThePlayedRun() {
        Trace trace = Trace.of(SHAKE, assets(), 130, () -> false).orElseThrow();

        assertThat(trace.at("strength", 0)).isZero();
        assertThat(trace.at("strength", 130)).isCloseTo(60 * Math.pow(FAST, 10), within(1e-9));
        assertThat(trace.at("strength", 131)).isNaN();
        assertThat(Trace.of(SHAKE, assets(), 130, () -> true)).isEmpty();
    }

    @Property(tries = 60, seed = "7")
    void whateverTheUserDoesAReplayLeavesEachSideAsItsOwnRunOfTheTake(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) {
            Document document = SceneFixture.document("screen-shake", "decay=" + random.nextInt(9), "hits_add_up=true");
            switch (random.nextInt(8)) {
                case 0 -> group.seek(random.nextInt(400));
                case 1 ->
                    group.change(
                            new Lineup(
                                    document,
                                    group.lineup().start() + random.nextInt(8) / 7,
                                    Collections.nCopies(random.nextInt(3), SLOW_DECAY)),
                            random.nextBoolean());
                case 2 -> group.catchUp(() -> random.nextInt(50) == 0);
                case 3 -> group.step(Input.NONE);
                case 4 ->
                    group.setLoop(Optional.of(new LoopRange(random.nextInt(50), 50 + random.nextInt(50)))
                            .filter(loop -> random.nextBoolean()));
                case 5 -> play(random.nextInt(200));
                default -> {
                    group.catchUp(() -> false);
                    group.play(random.nextBoolean() ? HIT : Input.press(Input.Key.LEFT));
                }
            }
        }
        group.replay();
        group.catchUp(() -> false);

        for (Playhead side : group.playheads()) {
            Playhead alone = new Playhead(side.document(), assets());
            alone.seek(group.tick());
            assertThat(side.probes()).isEqualTo(alone.probes());
        }
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            group.catchUp(() -> false);
            group.play(Input.NONE);
        }
        group.catchUp(() -> false);
    }

    private void seek(int tick) {
        group.seek(tick);
        group.catchUp(() -> false);
    }

    private void change(Lineup lineup, boolean playing) {
        group.change(lineup, playing);
        group.catchUp(() -> false);
    }

    private Playhead lead() {
        return group.playheads().get(0);
    }

    private double strength(int place) {
        return group.playheads().get(place).probes().get("strength");
    }

    private void assertStrength(int place, double expected) {
        assertThat(strength(place)).isCloseTo(expected, within(1e-9));
    }

    private static PlayheadGroup open(Lineup lineup) {
        return new PlayheadGroup(lineup, place -> assets(), (place, playhead, goal) -> {});
    }

    private static Assets assets() {
        return new Assets(file -> Optional.empty());
    }

    private static Lineup solo(Document document) {
        return new Lineup(document, 0, List.of());
    }
}
