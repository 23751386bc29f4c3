package juicebench.effects.flash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlinkTest {
    @ParameterizedTest
    @ValueSource(ints = {60, 120, 240})
    void itStartsOutOfSightIsSoHalfTheTimeAndEndsInSight(int rate) {
        Blink blink = new Blink(6, 1);

        assertThat(IntStream.range(-rate, 2 * rate).filter(frame -> blink.isOut((double) frame / rate)))
                .hasSize(rate / 2)
                .startsWith(0)
                .endsWith(rate * 11 / 12 - 1);
    }
}
