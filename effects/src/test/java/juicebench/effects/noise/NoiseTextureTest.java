package juicebench.effects.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import juicebench.effects.Samples;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class NoiseTextureTest {
    private static final NoiseSettings AUTHORS = new NoiseSettings(64, 6);
    private static final List<NoiseTexture> TWENTY_SEEDS = IntStream.range(0, 20)
            .mapToObj(seed -> new NoiseTexture(seed, AUTHORS, 512))
            .toList();

    @Test
    void matchesTheFiguresMeasuredInGodot() {
        double mean = overSeeds(noise -> Samples.mean(levels(noise)));
        double deviation = overSeeds(noise -> Samples.deviation(levels(noise)));
        double across = overSeeds(noise -> halfWidth(noise, 1, 0));
        double down = overSeeds(noise -> halfWidth(noise, 0, 1));
        System.out.printf(
                Locale.ROOT,
                "noise: mean %.3f, deviation %.4f, half-width %.1f x %.1f%n",
                mean,
                deviation,
                across,
                down);

        assertThat(mean).isCloseTo(0.4967, withinPercentage(2));
        assertThat(deviation).isCloseTo(0.0738, withinPercentage(5));
        assertThat(across).isCloseTo(27.1, withinPercentage(5));
        assertThat(down).isCloseTo(27.1, withinPercentage(5));
    }

    @Test
    void stepsAcrossTheSeamAreNoLargerThanAnyOther() {
        DoubleSummaryStatistics inside = IntStream.range(0, 511)
                .mapToDouble(x -> overSeeds(noise -> meanStep(i -> noise.texel(x, i) - noise.texel(x + 1, i))))
                .summaryStatistics();

        assertThat(inside.getAverage()).isCloseTo(0.0041, withinPercentage(15));
        assertThat(overSeeds(noise -> meanStep(i -> noise.texel(511, i) - noise.texel(0, i))))
                .isLessThan(inside.getMax());
        assertThat(overSeeds(noise -> meanStep(i -> noise.texel(i, 511) - noise.texel(i, 0))))
                .isLessThan(inside.getMax());
    }

    @Property(tries = 40, seed = "1")
    void levelsStayInRangeAndFollowTheSeed(
            @ForAll long seed,
            @ForAll @DoubleRange(min = 0.1, max = 999) double period,
            @ForAll @IntRange(min = 1, max = 9) int octaves,
            @ForAll @IntRange(min = 1, max = 40) int size) {
        NoiseSettings settings = new NoiseSettings(period, octaves);
        double[] levels = levels(new NoiseTexture(seed, settings, size));

        assertThat(Samples.min(levels)).isNotNegative();
        assertThat(Samples.max(levels)).isLessThanOrEqualTo(1);
        assertThat(levels(new NoiseTexture(seed, settings, size))).isEqualTo(levels);
        assertThat(levels(new NoiseTexture(seed + 1, settings, size))).isNotEqualTo(levels);
    }

    private static double overSeeds(ToDoubleFunction<NoiseTexture> figure) {
        return Samples.mean(TWENTY_SEEDS.stream().mapToDouble(figure).toArray());
    }

    private static double meanStep(IntToDoubleFunction step) {
        return Samples.mean(
                IntStream.range(0, 512).mapToDouble(step).map(Math::abs).toArray());
    }

    private static double[] levels(NoiseTexture noise) {
        int size = noise.size();
        return IntStream.range(0, size * size)
                .mapToDouble(i -> noise.texel(i % size, i / size))
                .toArray();
    }

    /** The lag at which the circular autocorrelation falls to a half. */
    private static double halfWidth(NoiseTexture noise, int dx, int dy) {
        double mean = Samples.mean(levels(noise));
        double half = covariance(noise, mean, 0, 0) / 2;
        double before = 2 * half;
        for (int lag = 1; ; lag++) {
            double now = covariance(noise, mean, lag * dx, lag * dy);
            if (now < half) {
                return lag - 1 + (before - half) / (before - now);
            }
            before = now;
        }
    }

    private static double covariance(NoiseTexture noise, double mean, int dx, int dy) {
        double sum = 0;
        for (int y = 0; y < 512; y += 4) {
            for (int x = 0; x < 512; x += 4) {
                sum += (noise.texel(x, y) - mean) * (noise.texel(x + dx, y + dy) - mean);
            }
        }
        return sum;
    }
}
