package juicebench.shaders.gl.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glIsSync;

import java.util.List;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import org.junit.jupiter.api.Test;

class FencesTest {
    @Test
    void whateverEndsARunOfDrawsHoldsItsFenceAndNothingElseDoes() {
        try (GlContext unused = GlContext.open();
                Target first = new Target(4, 4);
                Target second = new Target(4, 4)) {
            Fences.start(true);
            first.clear();
            assertThat(fencesOf(first::bind)).isZero();
            assertThat(fencesOf(second::bind)).isOne();
            assertThat(fencesOf(() -> first.texture().bind(0, Sampling.NEAREST)))
                    .isOne();
            assertThat(fencesOf(() -> first.copyTo(second, true))).isOne();
            assertThat(fencesOf(second::toBitmap)).isOne();
        }
    }

    @Test
    void oldOnesAreLetGo() {
        try (GlContext unused = GlContext.open()) {
            Fences.start(true);
            for (int run = 0; run < 3 * Fences.KEPT; run++) {
                Fences.hold();
            }

            assertThat(Fences.held()).hasSize(Fences.KEPT).allMatch(sync -> glIsSync(sync));
        }
    }

    private static int fencesOf(Runnable work) {
        List<Long> before = Fences.held();
        work.run();
        return Fences.held().size() - before.size();
    }
}
