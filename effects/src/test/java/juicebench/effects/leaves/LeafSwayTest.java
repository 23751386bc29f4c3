package juicebench.effects.leaves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import juicebench.effects.noise.NoiseField;
import org.junit.jupiter.api.Test;

class LeafSwayTest {
    @Test
    void oneNoiseScrollsDiagonallyAndTheOtherVertically() {
        SwaySettings settings = new SwaySettings(0.1, 0.2, 0, 0, false);
        LeafSway sway = new LeafSway();
        sway.step(settings, 0.5);

        assertThat(sway.push(settings, (u, v) -> u * v, (u, v) -> 0, 0.3, 0.6))
                .isCloseTo(0.1 * 0.4 * 0.7 / 2, within(1e-12));
        assertThat(sway.push(settings, (u, v) -> 0, (u, v) -> u * v, 0.3, 0.6))
                .isCloseTo(0.1 * 0.3 * 0.5 / 2, within(1e-12));
    }

    @Test
    void centringCancelsMidGreyNoise() {
        NoiseField grey = (u, v) -> 0.5;

        assertThat(new LeafSway().push(new SwaySettings(0.058, 0.2, 0, 0, false), grey, grey, 0, 0))
                .isEqualTo(0.029);
        assertThat(new LeafSway().push(new SwaySettings(0.058, 0.2, 0, 0, true), grey, grey, 0, 0))
                .isZero();
    }
}
