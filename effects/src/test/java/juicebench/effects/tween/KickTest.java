package juicebench.effects.tween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KickTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "0.05, 0.75", "0.1, 1", "0.3, 0.5", "0.5, 0", "9, 0"})
    void itLeavesFastAndComesBackSoftly(double age, double share) {
        assertThat(new Kick(0.1, 0.4).at(age)).isCloseTo(share, within(1e-12));
    }

    @Test
    void eitherTimeMayBeNone() {
        assertThat(List.of(new Kick(0, 1).at(0), new Kick(1, 0).at(1), new Kick(0, 0).at(0)))
                .containsExactly(1.0, 0.0, 0.0);
    }
}
