package juicebench.effects.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import juicebench.effects.Samples;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SkeletonTest {
    @Property(tries = 300, seed = "1")
    void weightsAreSharesAndAStraightChainMovesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Skeleton straight = new Skeleton(80, random.nextInt(5) / 2.0, new double[random.nextInt(8)]);
        double x = random.nextDouble(-60, 60);
        double[] weights = straight.weights(x);
        assertThat(Samples.min(weights)).isNotNegative();
        assertThat(Arrays.stream(weights).sum()).isCloseTo(1, within(1e-12));
        assertThat(distance(straight.skin(x, 7, weights), new Skeleton.Point(x, 7)))
                .isLessThan(1e-9);
    }

    @Property(tries = 100, seed = "1")
    void bonesKeepTheirLengthAndTheSkinNeverTears(@ForAll long seed) {
        Skeleton bent = new Skeleton(80, 1, new Random(seed).doubles(4, -45, 45).toArray());
        for (int bone = 0; bone < 5; bone++) {
            assertThat(distance(bent.joint(bone), bent.joint(bone + 1))).isCloseTo(16, within(1e-9));
        }
        for (int x = -40; x < 40; x++) {
            assertThat(distance(bent.skin(x, 15, bent.weights(x)), bent.skin(x + 1, 15, bent.weights(x + 1))))
                    .isLessThan(2.5);
        }
    }

    @Test
    void aRightAngleBetweenTwoBonesMakesARoof() {
        Skeleton roof = new Skeleton(4 * Math.sqrt(2), 0, 90);
        assertThat(distance(roof.joint(0), new Skeleton.Point(-2, 1))).isLessThan(1e-9);
        assertThat(distance(roof.joint(1), new Skeleton.Point(0, -1))).isLessThan(1e-9);
        assertThat(distance(roof.skin(Math.sqrt(2), 0, roof.weights(Math.sqrt(2))), new Skeleton.Point(1, 0)))
                .isLessThan(1e-9);
    }

    private static double distance(Skeleton.Point a, Skeleton.Point b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}
