package juicebench.effects.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiggleTest {
    private static final WiggleSettings AUTHORS = new WiggleSettings(0.1, 0.2, 30);
    private final Wiggle wiggle = new Wiggle();

    @Test
    void eachJumpGoesToTheOtherWiggleInSixTicksAndRestTakesTwelve() {
        for (Wiggle.Pose expected : List.of(Wiggle.Pose.UP, Wiggle.Pose.DOWN, Wiggle.Pose.UP)) {
            wiggle.jump(AUTHORS);
            assertThat(ticksUntil(expected, false, 0)).isEqualTo(6);
            wiggle.step(AUTHORS, true, 0, 1.0 / 60);
            assertThat(ticksUntil(Wiggle.Pose.REST, true, 0)).isEqualTo(12);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 29, true", "true, -740, true", "true, 31, false", "true, 180, false", "false, 0, false"})
    void restsOnlyWhenGroundedAndNearlyLevel(boolean grounded, double angle, boolean rests) {
        wiggle.jump(AUTHORS);
        assertThat(ticksUntil(Wiggle.Pose.REST, grounded, angle) < 100).isEqualTo(rests);
    }

    private int ticksUntil(Wiggle.Pose pose, boolean grounded, double angle) {
        int ticks = 0;
        do {
            wiggle.step(AUTHORS, grounded, angle, 1.0 / 60);
            ticks++;
        } while (wiggle.fade().weight(pose) < 1 && ticks < 100);
        return ticks;
    }
}
