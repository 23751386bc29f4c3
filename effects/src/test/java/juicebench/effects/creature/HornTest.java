package juicebench.effects.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HornTest {
    private static final double TICK = 1.0 / 60;
    private static final HornSettings SETTINGS = new HornSettings(40, 0.1);
    private final Horn horn = new Horn();

    @ParameterizedTest
    @CsvSource({"25, 0", "-40, 0", "90, 50", "-170, -130"})
    void keepsItsWorldAngleUnlessThatPassesItsLimit(double turn, double worldAngle) {
        horn.step(SETTINGS, turn, 0, TICK);
        assertThat(turn + horn.angle()).isEqualTo(worldAngle);
    }

    @Test
    void returnsFromTheLimitAndNotFromBeyondIt() {
        horn.step(SETTINGS, 170, 0, TICK);
        for (int tick = 1; tick < 60; tick++) {
            horn.step(SETTINGS, 0, 0, TICK);
            assertThat(horn.angle()).isCloseTo(-40 * Math.pow(0.9, tick), within(1e-9));
        }
    }

    @Property(tries = 200, seed = "1")
    void closesOnTheAdjustmentWithoutOvershoot(@ForAll long seed) {
        Random random = new Random(seed);
        HornSettings settings = new HornSettings(random.nextDouble(30, 180), random.nextDouble(0.05, 1));
        double adjustment = random.nextDouble(-30, 30);
        Horn swung = new Horn();
        swung.step(settings, random.nextDouble(-400, 400), adjustment, TICK);
        for (int tick = 0; tick < 300; tick++) {
            double before = swung.angle();
            swung.step(settings, 0, adjustment, random.nextDouble(TICK, 0.2));
            assertThat(swung.angle())
                    .isBetween(Math.min(before, adjustment) - 1e-9, Math.max(before, adjustment) + 1e-9);
        }
        assertThat(swung.angle()).isCloseTo(adjustment, within(1e-3));
    }
}
