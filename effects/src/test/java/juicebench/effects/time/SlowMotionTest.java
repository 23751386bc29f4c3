package juicebench.effects.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlowMotionTest {
    private static final SlowMotion USUAL = new SlowMotion(0.2, 0.15, 0.4, 0.3);

    @ParameterizedTest
    @CsvSource({"-1, 1", "0.075, 0.6", "0.3, 0.2", "0.7, 0.6", "0.9, 1"})
    void itFallsEvenlyHoldsAndRises(double age, double speed) {
        assertThat(USUAL.timeScale(age - 0.01, age + 0.01)).isCloseTo(speed, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 30, 60, 144})
    void theGameLosesTheSameTimeAtAnyRate(int rate) {
        double game = IntStream.range(0, rate)
                .mapToDouble(frame -> USUAL.timeScale((double) frame / rate, (frame + 1.0) / rate) / rate)
                .sum();

        assertThat(game).isCloseTo(1 - 0.8 * (0.15 / 2 + 0.4 + 0.3 / 2), within(1e-9));
    }
}
