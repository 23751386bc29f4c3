package juicebench.effects.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.IntConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitStopTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void theGameLosesJustTheDurationAtAnyRate(int rate) {
        HitStop stop = new HitStop();
        stop.hit(0.01, 0.08);

        assertThat(gameSeconds(stop, rate, 1, frame -> {})).isCloseTo(0.92, within(1e-9));
    }

    @Test
    void aSecondHitRaisesTheFreezeToItsOwnLengthAndAddsNothing() {
        HitStop stop = new HitStop();
        stop.hit(0, 0.08);
        stop.hit(0.02, 0.05);
        stop.hit(0.04, 0.1);

        assertThat(gameSeconds(stop, 60, 1, frame -> {})).isCloseTo(0.9, within(1e-9));
    }

    @Property(tries = 100, seed = "1")
    void inAnyFlurryTheGameRunsForAThirdOfTheTime(@ForAll long seed) {
        Random random = new Random(seed);
        HitStop stop = new HitStop();

        assertThat(gameSeconds(stop, 60, 20, frame -> stop.hit(0, random.nextDouble(0.3))))
                .isBetween((20 - 0.3) / 3, 15.0);
    }

    private static double gameSeconds(HitStop stop, int rate, int seconds, IntConsumer beforeFrame) {
        double sum = 0;
        for (int frame = 0; frame < rate * seconds; frame++) {
            beforeFrame.accept(frame);
            sum += stop.timeScale(1.0 / rate) / rate;
            stop.step(1.0 / rate);
        }
        return sum;
    }
}
