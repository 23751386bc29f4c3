package juicebench.app.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.app.RecordedAudio;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.document.Sound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    private static final List<WormSound> THE_WORMS =
            List.of(WormSound.TEETH, WormSound.EGG_FIRED, WormSound.EGG_HATCHED, WormSound.LASER);

    @ParameterizedTest
    @EnumSource
    void aSoundIsAudibleUnclippedAndFreeOfClicks(WormSound sound) {
        double[] samples = mixed(List.of(sound));
        double loudest = IntStream.range(0, samples.length / 441)
                .mapToDouble(block -> rms(Arrays.copyOfRange(samples, 441 * block, 441 * (block + 1))))
                .max()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%s: peak %.1f dB, loudest 10 ms %.1f dB%n",
                sound,
                decibels(peak(samples)),
                decibels(loudest));

        assertThat(decibels(loudest)).isGreaterThan(THE_WORMS.contains(sound) ? -20 : -30);
        assertThat(peak(samples)).isLessThan(0.7);
        assertThat(Arrays.stream(samples).average().orElseThrow()).isCloseTo(0, within(0.01));
        assertThat(new double[] {samples[0], samples[samples.length - 1]})
                .containsExactly(new double[2], within(0.002));
    }

    @Test
    void noTwoOfTheWormsSoundsShareHalfTheirSpectrum() {
        List<double[]> spectra =
                THE_WORMS.stream().map(sound -> octaves(mixed(List.of(sound)))).toList();
        for (int a = 0; a < spectra.size(); a++) {
            for (int b = 0; b < a; b++) {
                double shared = 0;
                for (int octave = 0; octave < spectra.get(a).length; octave++) {
                    shared += Math.min(spectra.get(a)[octave], spectra.get(b)[octave]);
                }
                System.out.printf(Locale.ROOT, "%s and %s share %.2f%n", THE_WORMS.get(a), THE_WORMS.get(b), shared);
                assertThat(shared)
                        .as("%s and %s", THE_WORMS.get(a), THE_WORMS.get(b))
                        .isLessThan(0.5);
            }
        }
    }

    @Test
    void aPileUpNeitherClipsNorWrapsRound() {
        double[] one = mixed(List.of(WormSound.LASER));
        double[] many = mixed(Collections.nCopies(20, WormSound.LASER));
        assertThat(peak(many)).isBetween(peak(one), 0.96);
        assertThat(IntStream.range(0, one.length)).allMatch(i -> one[i] * many[i] >= 0);
    }

    @Test
    void aSpeakerPlaysWhatItIsGivenAndLetsGoOfTheDevice() {
        RecordedAudio recorded = new RecordedAudio();
        try (Speaker speaker = new Speaker(() -> recorded, List.of(), reason -> {})) {
            speaker.play(Set.of(WormSound.TEETH));
            Fixtures.eventually(() -> assertThat(recorded.samples()).isEqualTo(mixed(List.of(WormSound.TEETH))));
        }
        Fixtures.eventually(() -> assertThat(recorded.isClosed()).isTrue());
    }

    /** The share of the energy in each octave from 62 Hz to 16 kHz, by a Fourier transform at every 10 Hz. */
    private static double[] octaves(double[] samples) {
        double[] energy = new double[8];
        for (int hertz = 70; hertz < 16_000; hertz += 10) {
            // Goertzel's recurrence.
            double coefficient = 2 * Math.cos(2 * Math.PI * hertz / Sound.SAMPLES_PER_SECOND);
            double last = 0;
            double before = 0;
            for (double sample : samples) {
                double next = sample + coefficient * last - before;
                before = last;
                last = next;
            }
            energy[Math.getExponent(hertz / 62.5)] += last * last + before * before - coefficient * last * before;
        }
        double total = Arrays.stream(energy).sum();
        return Arrays.stream(energy).map(part -> part / total).toArray();
    }

    private static double[] mixed(List<WormSound> sounds) {
        Mixer mixer = new Mixer(List.of());
        sounds.forEach(mixer::start);
        RecordedAudio recorded = new RecordedAudio();
        while (!mixer.isSilent()) {
            recorded.write(mixer.nextBlock());
        }
        return recorded.samples();
    }

    private static double peak(double[] samples) {
        return Arrays.stream(samples).map(Math::abs).max().orElseThrow();
    }

    private static double rms(double[] samples) {
        return Math.sqrt(
                Arrays.stream(samples).map(sample -> sample * sample).average().orElseThrow());
    }

    private static double decibels(double level) {
        return 20 * Math.log10(level);
    }
}
