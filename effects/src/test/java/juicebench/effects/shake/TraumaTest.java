package juicebench.effects.shake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TraumaTest {
    private final Trauma trauma = new Trauma();

    @Test
    void hitsAddUpToOneAndTheShakeIsTheSquare() {
        trauma.hit(0.3);
        trauma.hit(0.2);
        assertThat(trauma.shake()).isCloseTo(0.25, within(1e-12));

        trauma.hit(0.9);
        assertThat(trauma.shake()).isOne();
    }

    @Test
    void itFallsEvenlyToExactlyNothing() {
        trauma.hit(1);
        trauma.step(2, 0.2);
        assertThat(trauma.shake()).isCloseTo(0.36, within(1e-12));

        trauma.step(2, 0.4);
        assertThat(trauma.shake()).isZero();
    }
}
