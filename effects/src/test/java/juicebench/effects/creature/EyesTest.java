package juicebench.effects.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.IntSummaryStatistics;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EyesTest {
    private static final EyeSettings AUTHORS = new EyeSettings(1, 4, 1.0 / 8, 1.0 / 3, 0.5);

    // Four standard deviations of 40,000 throws.
    @Property(tries = 5, seed = "1")
    void oneJumpInEightIsHappyAndOneHitInThreeSurprising(@ForAll long seed) {
        Eyes eyes = new Eyes(seed);
        assertThat(shareOf(() -> eyes.jump(AUTHORS))).isCloseTo(1.0 / 8, within(0.0067));
        assertThat(shareOf(() -> eyes.bump(AUTHORS))).isCloseTo(1.0 / 3, within(0.0095));
    }

    @Test
    void blinksAfterWaitsThatFillTheRange() {
        Eyes eyes = new Eyes(1);
        IntSummaryStatistics waits = new IntSummaryStatistics();
        for (int blink = 0; blink < 500; blink++) {
            waits.accept(ticksWhile(eyes, Eyes.Look.OPEN));
            assertThat(ticksWhile(eyes, Eyes.Look.BLINK)).isPositive();
        }
        assertThat(waits.getMin()).isBetween(60, 64);
        assertThat(waits.getMax()).isBetween(236, 241);
        assertThat(waits.getAverage()).isCloseTo(150, within(8.0));
    }

    @Test
    void aMoodLastsItsTime() {
        Eyes eyes = new Eyes(1);
        eyes.bump(new EyeSettings(1, 4, 0, 1, 0.5));
        assertThat(ticksWhile(eyes, Eyes.Look.SURPRISED)).isBetween(30, 31);
    }

    @Property(tries = 100, seed = "1")
    void areUprightThroughFullTurnsMirroredOrNot(
            @ForAll @IntRange(min = -1080, max = 1080) int body, @ForAll boolean mirrored) {
        AffineTransform eyes = AffineTransform.getRotateInstance(Math.toRadians(body));
        eyes.scale(mirrored ? -1 : 1, 1);
        eyes.rotate(Math.toRadians(Eyes.upright(body, mirrored)));
        assertThat(eyes.transform(new Point2D.Double(0, -1), null).distance(0, -1))
                .isLessThan(1e-9);
    }

    private static int ticksWhile(Eyes eyes, Eyes.Look look) {
        int ticks = 0;
        for (; eyes.look() == look; ticks++) {
            eyes.step(AUTHORS, 1.0 / 60);
        }
        return ticks;
    }

    private static double shareOf(BooleanSupplier event) {
        return IntStream.range(0, 40_000).filter(i -> event.getAsBoolean()).count() / 40_000.0;
    }
}
