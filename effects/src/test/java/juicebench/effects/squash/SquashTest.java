package juicebench.effects.squash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SquashTest {
    @Test
    void aBlowTakesItsShareAtOnceAndIsOverAfterItsDuration() {
        assertThat(Squash.afterImpact(0.4, 0, 0.2).along()).isEqualTo(0.6);
        assertThat(Squash.afterImpact(0.4, 0.1, 0.2).along()).isCloseTo(0.9, within(1e-12));
        assertThat(List.of(Squash.afterImpact(0.4, 0.2, 0.2), Squash.afterImpact(0.4, 9, 0.2)))
                .containsOnly(Squash.NONE);
    }

    @Property(tries = 100, seed = "1")
    void aSolidKeepsItsVolumeAndASpriteBulgesTheOtherWay(@ForAll @DoubleRange(min = 0.1, max = 2) double along) {
        Squash squash = new Squash(along);
        assertThat(along * Math.pow(squash.acrossKeepingVolume(), 2)).isCloseTo(1, within(1e-12));
        assertThat(squash.across() - 1).isCloseTo((1 - along) / 2, within(1e-12));
    }

    @Test
    void aKickedSpringFollowsTheDampedOscillator() {
        double stiffness = 200;
        double damping = 10;
        double delta = 1e-5;
        double frequency = Math.sqrt(stiffness - damping * damping / 4);
        SquashSpring spring = new SquashSpring(stiffness, damping);
        spring.kick(3);
        for (int step = 1; step <= 100_000; step++) {
            spring.step(0, delta);
            double time = step * delta;
            if (step % 1000 == 0) {
                assertThat(spring.squash().share())
                        .isCloseTo(
                                3 / frequency * Math.exp(-damping / 2 * time) * Math.sin(frequency * time),
                                within(1e-4));
            }
        }
    }

    @Test
    void aSpringSettlesAtItsRest() {
        SquashSpring spring = new SquashSpring(200, 10);
        IntStream.range(0, 600).forEach(tick -> spring.step(-0.2, 1 / 60.0));
        assertThat(spring.squash().along()).isCloseTo(1.2, within(1e-9));
    }
}
