package juicebench.scenes.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Optional;
import juicebench.scenes.Studio;
import juicebench.scenes.contract.Input;
import juicebench.scenes.paint.Assets;
import org.junit.jupiter.api.Test;

class PlayheadTest {
    private static final Input HIT = Input.press(Input.Key.ACTION);
    private static final Shot SHAKE = Studio.shot("screen-shake");
    private static final Shot SLOW_DECAY = Studio.shot("screen-shake", "decay=1");

    private final Playhead playhead = open(SHAKE);

    @Test
    void theDemonstrationLoopsUntilTheUserTakesTheControls() {
        play(SHAKE.take().length() + 1);
        assertThat(playhead.tick()).isEqualTo(1);

        playhead.play(Input.press(Input.Key.LEFT));
        play(SHAKE.take().length());
        assertThat(playhead.tick()).isEqualTo(SHAKE.take().length() + 2);
        assertThat(playhead.probes().get("strength")).isLessThan(1e-6);
    }

    @Test
    void seekingBackReplaysWhatTheUserDid() {
        play(30);
        playhead.play(HIT);
        play(9);
        Map<String, Double> live = playhead.probes();

        playhead.seek(5);
        playhead.seek(40);

        assertThat(playhead.probes()).isEqualTo(live);
        assertThat(live.get("strength")).isCloseTo(60 * Math.pow(11.0 / 12, 10), within(1e-9));
    }

    @Test
    void aLiveEditAppliesFromNowAndTheNextSeekReplaysWithIt() {
        play(10);
        playhead.edit(SLOW_DECAY);
        play(10);
        assertThat(playhead.probes().get("strength"))
                .isCloseTo(60 * Math.pow(11.0 / 12, 10) * Math.pow(59.0 / 60, 10), within(1e-9));

        playhead.seek(20);
        assertThat(playhead.probes().get("strength")).isCloseTo(60 * Math.pow(59.0 / 60, 20), within(1e-9));
    }

    @Test
    void aPausedEditReplaysToTheSameTick() {
        play(20);
        playhead.editAndReplay(SLOW_DECAY);

        assertThat(playhead.tick()).isEqualTo(20);
        assertThat(playhead.probes().get("strength")).isCloseTo(60 * Math.pow(59.0 / 60, 20), within(1e-9));
    }

    @Test
    void anotherSeedRestartsALiveRun() {
        play(20);
        playhead.edit(new Shot(SHAKE.scene(), SHAKE.values(), 2, SHAKE.take()));
        assertThat(playhead.tick()).isZero();
    }

    @Test
    void pastFiveMinutesPlayGoesOnAndEditsDoNotReplay() {
        playhead.play(HIT);
        play(Playhead.RECORDING_LIMIT);
        playhead.play(HIT);
        playhead.editAndReplay(SLOW_DECAY);

        assertThat(playhead.probes().get("strength")).isCloseTo(55, within(1e-9));
    }

    @Test
    void aSeekStopsWhenItIsCancelled() {
        playhead.seek(1000, () -> playhead.tick() == 17);
        assertThat(playhead.tick()).isEqualTo(17);
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            playhead.play(Input.NONE);
        }
    }

    private static Playhead open(Shot shot) {
        return new Playhead(shot, new Assets(file -> Optional.empty()));
    }
}
