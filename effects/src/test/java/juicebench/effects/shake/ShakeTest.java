package juicebench.effects.shake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import juicebench.effects.Samples;
import juicebench.effects.noise.NoiseSettings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShakeTest {
    private static final double TICK = 1.0 / 60;

    // Means over 200 seeds, measured in Godot 3.2.3.
    @ParameterizedTest
    @CsvSource({
        "NOISE,  30, 60, 5, 60,   4.2312, 20.5067, 0.6463",
        "RANDOM, 0,  30, 5, 60,   5.0803, 21.9157, 0",
        "NOISE,  1,  8,  0, 3600, 1.9372, 5.0486,  0.9993",
        "NOISE,  30, 1,  0, 3600, 0.2406, 0.7056,  0.7191"
    })
    void matchesTheFiguresMeasuredInGodot(
            ShakeSettings.Mode mode,
            double speed,
            double strength,
            double decay,
            int frames,
            double rms,
            double peak,
            double correlation) {
        ShakeSettings settings = mode == ShakeSettings.Mode.NOISE
                ? ShakeSettings.noise(strength, decay, speed)
                : ShakeSettings.random(strength, decay);
        List<double[]> runs = IntStream.range(0, 200)
                .mapToObj(k -> offsets(1 + 7919L * k, settings, frames))
                .toList();
        double ourRms = Samples.mean(runs.stream().mapToDouble(Samples::rms).toArray());
        double ourPeak = Samples.mean(runs.stream()
                .mapToDouble(run -> Math.max(Samples.max(run), -Samples.min(run)))
                .toArray());
        double ourCorrelation = Samples.mean(
                runs.stream().mapToDouble(run -> correlation(run, 2)).toArray());
        System.out.printf(
                Locale.ROOT,
                "shake %s %s: RMS %.3f, peak %.3f, correlation %.4f%n",
                mode,
                strength,
                ourRms,
                ourPeak,
                ourCorrelation);

        assertThat(ourRms).isCloseTo(rms, withinPercentage(5));
        assertThat(ourPeak).isCloseTo(peak, withinPercentage(10));
        assertThat(ourCorrelation).isCloseTo(correlation, within(0.03));
    }

    @Test
    void strengthDecaysBeforeTheOffsetIsDrawn() {
        ShakeSettings settings = ShakeSettings.noise(60, 5, 30);
        Shake shake = struck(1, settings);
        for (double inGodot : new double[] {55.0, 50.4167, 46.2153, 42.364}) {
            shake.step(settings, TICK);
            assertThat(shake.strength()).isCloseTo(inGodot, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 30, 60, 144, 240})
    void aSecondLeavesWhatGodotLeavesAtSixtyHertz(int rate) {
        ShakeSettings settings = ShakeSettings.random(1, 5);
        Shake shake = struck(1, settings);
        for (int i = 0; i < rate; i++) {
            shake.step(settings, 1.0 / rate);
        }
        assertThat(shake.strength()).isCloseTo(0.005404, within(1e-6));
    }

    @Property(tries = 200, seed = "1")
    void offsetNeverPassesTheStrength(
            @ForAll long seed,
            @ForAll boolean noise,
            @ForAll @DoubleRange(max = 59) double decay,
            @ForAll @DoubleRange(max = 3) double delta) {
        ShakeSettings settings = noise ? ShakeSettings.noise(40, decay, 30) : ShakeSettings.random(40, decay);
        Shake shake = struck(seed, settings);
        double before = 40;
        for (int i = 0; i < 20; i++) {
            shake.step(settings, delta);
            assertThat(shake.strength()).isBetween(0.0, before);
            assertThat(Math.max(Math.abs(shake.offsetX()), Math.abs(shake.offsetY())))
                    .isLessThanOrEqualTo(shake.strength());
            before = shake.strength();
        }
    }

    @Test
    void axesAreUnrelated() {
        assertThat(correlation(offsets(1, ShakeSettings.noise(1, 0, 30), 20_000), 1))
                .isCloseTo(0, within(0.03));
    }

    @Test
    void aLoopRepeatsAndKeepsTheCharacterOfTheOpenPath() {
        double[] run = offsets(1, ours(20, 0, false, 1), 2400);

        assertThat(Arrays.copyOfRange(run, 2400, 4800)).containsExactly(Arrays.copyOf(run, 2400), within(1e-6));
        assertThat(correlation(run, 2)).isCloseTo(0.719, withinPercentage(10));
    }

    @Test
    void aSecondHitReplacesTheFirstUnlessHitsAddUp() {
        for (boolean addUp : List.of(false, true)) {
            ShakeSettings settings = ours(0, 0, addUp, 1);
            Shake shake = struck(1, settings);
            shake.hit(settings);
            shake.step(settings, TICK);
            assertThat(shake.strength()).isEqualTo(addUp ? 20 : 10);
        }
    }

    @Test
    void intensityScalesOffsetAndRoll() {
        Shake full = struck(1, ours(0, 6, false, 1));
        Shake gentle = struck(1, ours(0, 6, false, 0.25));
        full.step(ours(0, 6, false, 1), TICK);
        gentle.step(ours(0, 6, false, 0.25), TICK);

        assertThat(Math.abs(full.roll())).isPositive().isLessThan(6);
        assertThat(gentle.roll()).isEqualTo(full.roll() / 4);
        assertThat(gentle.offsetX()).isEqualTo(full.offsetX() / 4);
    }

    @Test
    void aHitWithADirectionThrowsTheCameraThatWayAndThenShakesAlongTheLine() {
        ShakeSettings settings = ShakeSettings.noise(10, 0, 30);
        Shake shake = new Shake(3);
        shake.hit(settings, 2, -30, 40);
        shake.step(settings, TICK);
        assertThat(new double[] {shake.offsetX(), shake.offsetY()})
                .containsExactly(new double[] {-12, 16}, within(1e-9));

        double furthestBack = 0;
        for (int tick = 0; tick < 120; tick++) {
            shake.step(settings, TICK);
            assertThat(4 * shake.offsetX() + 3 * shake.offsetY()).isCloseTo(0, within(1e-9));
            furthestBack = Math.min(furthestBack, shake.offsetY());
        }
        assertThat(furthestBack).isLessThan(-4);
    }

    @ParameterizedTest
    @CsvSource({"false, 0.5, 10", "false, 3, 30", "true, 0.5, 15", "true, -1, 10", "true, NaN, 10"})
    void aLightHitNeverCutsAHeavyOneShort(boolean addUp, double force, double strength) {
        ShakeSettings settings = ours(0, 0, addUp, 1);
        Shake shake = struck(1, settings);
        shake.hit(settings, force, 0, 0);
        shake.step(settings, TICK);
        assertThat(shake.strength()).isEqualTo(strength);
    }

    @Test
    void wholePixelsAreTheNearestToThePath() {
        ShakeSettings exact = ours(0, 0, false, 0.7);
        ShakeSettings snapped = new ShakeSettings(exact.mode(), 10, 0, 30, exact.noise(), 0, 0, false, 0.7, true);
        assertThat(offsets(5, snapped, 60)).containsExactly(offsets(5, exact, 60), within(0.5));
        assertThat(Arrays.stream(offsets(5, snapped, 60))).allMatch(offset -> offset % 1 == 0);
    }

    private static ShakeSettings ours(double loop, double roll, boolean addUp, double intensity) {
        return new ShakeSettings(
                ShakeSettings.Mode.NOISE, 10, 0, 30, new NoiseSettings(2, 3), loop, roll, addUp, intensity);
    }

    private static Shake struck(long seed, ShakeSettings settings) {
        Shake shake = new Shake(seed);
        shake.hit(settings);
        return shake;
    }

    /** Both axes, interleaved. */
    private static double[] offsets(long seed, ShakeSettings settings, int frames) {
        Shake shake = struck(seed, settings);
        double[] offsets = new double[2 * frames];
        for (int frame = 0; frame < frames; frame++) {
            shake.step(settings, TICK);
            offsets[2 * frame] = shake.offsetX();
            offsets[2 * frame + 1] = shake.offsetY();
        }
        return offsets;
    }

    private static double correlation(double[] run, int lag) {
        double products = IntStream.range(lag, run.length)
                .mapToDouble(i -> run[i] * run[i - lag])
                .sum();
        return products / Arrays.stream(run).map(v -> v * v).sum();
    }
}
