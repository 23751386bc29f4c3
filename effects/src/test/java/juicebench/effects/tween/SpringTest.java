package juicebench.effects.tween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SpringTest {
    /** Against the equation itself, in steps so small that their error is less than what the spring takes off to end. */
    @Property(tries = 60, seed = "1")
    void itFollowsItsEquationAndEndsExactlyWithNoSnap(@ForAll long seed) {
        Random random = new Random(seed);
        double stiffness = random.nextDouble(20, 800);
        double damping = random.nextInt(4) == 0 ? 2 * Math.sqrt(stiffness) : random.nextDouble(4, 60);
        Spring spring = new Spring(stiffness, damping);
        double step = spring.settles() / 200_000;
        double place = 1;
        double speed = 0;
        for (int i = 1; i <= 200_000; i++) {
            speed -= (stiffness * place + damping * speed) * step;
            place += speed * step;
            if (i % 5000 == 0) {
                assertThat(spring.at(i * step)).isCloseTo(place, within(0.016));
            }
        }

        assertThat(spring.at(0)).isCloseTo(1, within(1e-12));
        assertThat(spring.at(spring.settles() * 0.99999)).isCloseTo(0, within(1e-5));
        assertThat(spring.at(spring.settles())).isZero();
    }

    @Test
    void theBounceSaysHowFarItOvershootsWithinItsSecond() {
        List<Double> lowest = Stream.of(0.0, 0.4, 0.8)
                .map(Spring::ofBounce)
                .map(spring -> IntStream.range(0, 1000)
                        .mapToDouble(i -> spring.at(i / 1000.0))
                        .min()
                        .orElseThrow())
                .toList();

        assertThat(Spring.ofBounce(0.4).settles()).isCloseTo(1, within(1e-9));
        assertThat(lowest.get(0)).isNotNegative();
        assertThat(lowest.get(1)).isBetween(-0.15, -0.05);
        assertThat(lowest.get(2)).isLessThan(-0.5);
    }

    @Test
    void oneThatWouldNeverSettleIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Spring(200, 0));
    }
}
