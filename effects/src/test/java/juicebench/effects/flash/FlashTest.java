package juicebench.effects.flash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlashTest {
    @ParameterizedTest
    @CsvSource({"-1, 0", "0, 0.8", "1.99, 0.8", "2, 0.8", "4, 0.2", "6, 0", "99, 0"})
    void itHoldsAndThenFadesByItsPower(double age, double strength) {
        assertThat(new Flash(0.8, 2, 4, 2).at(age)).isCloseTo(strength, within(1e-12));
    }

    @Test
    void aHeldOneIsOnAndThenOff() {
        assertThat(DoubleStream.of(0, 2.9, 3).map(Flash.held(3)::at)).containsExactly(1.0, 1.0, 0.0);
    }

    @Property(tries = 200, seed = "1")
    void itNeverGrows(@ForAll long seed) {
        Random random = new Random(seed);
        Flash flash =
                new Flash(random.nextDouble(), random.nextDouble(), random.nextDouble(), random.nextDouble(0.1, 4));
        double age = random.nextDouble(2);
        assertThat(flash.at(age + random.nextDouble())).isBetween(0.0, flash.at(age));
    }
}
