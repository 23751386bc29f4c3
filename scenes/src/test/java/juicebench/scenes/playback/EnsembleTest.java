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
import juicebench.scenes.Studio;
import juicebench.scenes.contract.Input;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Vec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The shake's strength is 60 on a hit, and loses decay / 60 of itself each tick, so the right values are known. */
class EnsembleTest {
    private static final Input HIT = Input.press(Input.Key.ACTION);
    private static final Shot SHAKE = Studio.shot("screen-shake");
    private static final Shot SLOW_DECAY = Studio.shot("screen-shake", "decay=1");
    private static final double FAST = 11.0 / 12;
    private static final double SLOW = 59.0 / 60;

    private Ensemble ensemble = open(solo(SHAKE));

    @Test
    void theDemonstrationLoopsUntilTheUserTakesTheControls() {
        play(SHAKE.take().length() + 1);
        assertThat(ensemble.tick()).isEqualTo(1);

        ensemble.play(Input.press(Input.Key.LEFT));
        play(SHAKE.take().length());
        assertThat(ensemble.tick()).isEqualTo(SHAKE.take().length() + 2);
        assertThat(strength(0)).isLessThan(1e-6);
    }

    @Test
    void seekingBackReplaysWhatTheUserDidAndTheTakeThenLoops() {
        play(30);
        ensemble.play(HIT);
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
        ensemble.play(HIT);
        play(29);
        ensemble.play(HIT);
        seek(50);
        ensemble.play(Input.press(Input.Key.LEFT));
        seek(70);

        assertStrength(0, 60 * Math.pow(FAST, 40));
        assertThat(Recording.in(lead().shot().take()).orElseThrow())
                .extracting(Recording::from, Recording::end, Recording::lastActive)
                .containsExactly(30, 51, 51);
        assertThat(ensemble.takeovers()).isEqualTo(2);
    }

    @Test
    void aPointerThatCrossesTheSceneTakesOverADemonstrationButNotTheUsersOwnTake() {
        Input hover = new Input(Set.of(Input.Key.HOVER), Set.of(), new Vec(50, 50));
        ensemble = open(solo(Studio.shot("squirmer")));
        ensemble.play(hover);
        assertThat(lead().userHasControls()).isTrue();

        play(20);
        seek(5);
        ensemble.play(hover);
        assertThat(lead().userHasControls()).isFalse();
        assertThat(lead().shot().take().length()).isEqualTo(21);
    }

    @Test
    void aLiveEditAppliesFromNowAndTheNextSeekReplaysWithIt() {
        play(10);
        recast(solo(SLOW_DECAY), true);
        play(10);
        assertStrength(0, 60 * Math.pow(FAST, 10) * Math.pow(SLOW, 10));

        seek(20);
        assertStrength(0, 60 * Math.pow(SLOW, 20));
    }

    @Test
    void aPausedEditReplaysToTheSameTick() {
        play(20);
        recast(solo(SLOW_DECAY), false);

        assertThat(ensemble.tick()).isEqualTo(20);
        assertStrength(0, 60 * Math.pow(SLOW, 20));
    }

    @Test
    void anotherSeedRestartsALiveRunAndKeepsTheTakeButACueDropsIt() {
        play(19);
        ensemble.play(HIT);
        recast(solo(new Shot(SHAKE.scene(), SHAKE.values(), 2, SHAKE.take())), true);
        assertThat(ensemble.tick()).isZero();
        play(20);
        assertStrength(0, 60 * FAST);

        recast(new Cast(SHAKE, 1, List.of()), true);
        play(20);
        assertStrength(0, 60 * Math.pow(FAST, 20));
    }

    @Test
    void aComparisonReplaysEarlierEditsAndBothSidesGetTheUsersInput() {
        play(10);
        recast(solo(SLOW_DECAY), true);
        recast(new Cast(SLOW_DECAY, 0, List.of(SHAKE.values())), true);
        assertStrength(0, 60 * Math.pow(SLOW, 10));
        assertStrength(1, 60 * Math.pow(FAST, 10));

        ensemble.play(HIT);
        play(4);
        assertStrength(0, 60 * Math.pow(SLOW, 5));
        assertStrength(1, 60 * Math.pow(FAST, 5));
    }

    @Test
    void aLoopRepeatsItsRangeUntilTheUserPlays() {
        ensemble.setLoop(Optional.of(new Loop(10, 13)));
        List<Integer> ticks = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            play(1);
            ticks.add(ensemble.tick());
        }
        assertThat(ticks).containsExactly(10, 11, 12, 13, 10, 11, 12, 13, 10);
        assertStrength(0, 60 * Math.pow(FAST, 10));

        ensemble.play(HIT);
        play(9);
        assertThat(ensemble.tick()).isEqualTo(20);
    }

    @Test
    void pastFiveMinutesPlayGoesOnUnrecordedAndEditsDoNotReplay() {
        ensemble = open(new Cast(SHAKE, 0, List.of(SLOW_DECAY.values())));
        ensemble.play(HIT);
        play(Recording.LIMIT);
        ensemble.play(HIT);
        recast(new Cast(SLOW_DECAY, 0, List.of(SLOW_DECAY.values())), false);

        assertStrength(0, 55);
        assertStrength(1, 59);
        assertThat(lead().shot().take().length()).isEqualTo(Recording.LIMIT);
    }

    @Test
    void aSeekIsDoneInPiecesAndTheNextOneCancelsIt() {
        ensemble.seek(999);
        ensemble.catchUp(() -> lead().tick() == 249);
        assertThat(ensemble.isSeeking()).isTrue();
        assertThat(ensemble.progress()).isEqualTo(0.25);

        seek(20);
        assertThat(ensemble.isSeeking()).isFalse();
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
            Shot shot = Studio.shot("screen-shake", "decay=" + random.nextInt(9), "hits_add_up=true");
            switch (random.nextInt(8)) {
                case 0 -> ensemble.seek(random.nextInt(400));
                case 1 ->
                    ensemble.recast(
                            new Cast(
                                    shot,
                                    ensemble.cast().cue() + random.nextInt(8) / 7,
                                    Collections.nCopies(random.nextInt(3), SLOW_DECAY.values())),
                            random.nextBoolean());
                case 2 -> ensemble.catchUp(() -> random.nextInt(50) == 0);
                case 3 -> ensemble.step(Input.NONE);
                case 4 ->
                    ensemble.setLoop(Optional.of(new Loop(random.nextInt(50), 50 + random.nextInt(50)))
                            .filter(loop -> random.nextBoolean()));
                case 5 -> play(random.nextInt(200));
                default -> {
                    ensemble.catchUp(() -> false);
                    ensemble.play(random.nextBoolean() ? HIT : Input.press(Input.Key.LEFT));
                }
            }
        }
        ensemble.replay();
        ensemble.catchUp(() -> false);

        for (Playhead side : ensemble.playheads()) {
            Playhead alone = new Playhead(side.shot(), assets());
            alone.seek(ensemble.tick());
            assertThat(side.probes()).isEqualTo(alone.probes());
        }
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            ensemble.catchUp(() -> false);
            ensemble.play(Input.NONE);
        }
        ensemble.catchUp(() -> false);
    }

    private void seek(int tick) {
        ensemble.seek(tick);
        ensemble.catchUp(() -> false);
    }

    private void recast(Cast cast, boolean playing) {
        ensemble.recast(cast, playing);
        ensemble.catchUp(() -> false);
    }

    private Playhead lead() {
        return ensemble.playheads().get(0);
    }

    private double strength(int place) {
        return ensemble.playheads().get(place).probes().get("strength");
    }

    private void assertStrength(int place, double expected) {
        assertThat(strength(place)).isCloseTo(expected, within(1e-9));
    }

    private static Ensemble open(Cast cast) {
        return new Ensemble(cast, place -> assets(), (place, playhead, goal) -> {});
    }

    private static Assets assets() {
        return new Assets(file -> Optional.empty());
    }

    private static Cast solo(Shot shot) {
        return new Cast(shot, 0, List.of());
    }
}
