package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    @ParameterizedTest
    @ValueSource(doubles = {24, 59.94, 60, 62.5, 144})
    void ticksAverageSixtyASecondOnAnyScreen(double hertz) {
        assertThat(ticksPerFrame(hertz, 1).sum()).isCloseTo(600, within(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.25, 0.5, 2, 4})
    void theSpeedScalesTheTicksAlsoOnASlowMachine(double speed) {
        assertThat(List.of(
                        ticksPerFrame(60, speed).sum(), ticksPerFrame(10, speed).sum()))
                .allSatisfy(ticks -> assertThat((double) ticks).isCloseTo(600 * speed, withinPercentage(2)));
    }

    @Test
    void jitterAtSixtyHertzNeverSkipsOrDoublesATick() {
        assertThat(ticksPerFrame(60, 1)).containsOnly(1);
    }

    @Test
    void timeSlipsAfterAStall() {
        TickClock clock = new TickClock();
        assertThat(List.of(clock.ticksDue(0), clock.ticksDue(TimeUnit.HOURS.toNanos(1))))
                .containsExactly(1, 1);
    }

    @Test
    void aTapBetweenTicksCountsOnceAndARepeatNotAtAll() {
        InputLatch latch = new InputLatch();
        latch.press(Input.Key.ACTION);
        latch.release(Input.Key.ACTION);
        latch.press(Input.Key.LEFT);
        assertThat(latch.take().pressed()).containsExactlyInAnyOrder(Input.Key.ACTION, Input.Key.LEFT);

        latch.press(Input.Key.LEFT);
        assertThat(latch.take()).isEqualTo(new Input(Set.of(Input.Key.LEFT), Set.of(), Vec.ZERO));
    }

    @Test
    void aPictureFollowsItsFileAndKeepsTheLastGoodOne(@TempDir Path temporary) throws IOException {
        Path file = Fixtures.awkwardFolder(temporary).resolve("art/Blätter.png");
        try (LivePictures pictures = new LivePictures((path, reloaded) -> {})) {
            BiConsumer<Integer, String> shows = (colour, problem) -> Fixtures.eventually(() -> {
                assertThat(pictures.find(file)
                                .map(sprite -> sprite.first().pixel(0, 0))
                                .orElse(0))
                        .isEqualTo(colour);
                assertThat(pictures.state(file).problem().orElse("")).matches(problem);
            });
            pictures.watch(Set.of(file));
            shows.accept(0, "does not exist");

            Fixtures.picture(file, 0xff000001);
            shows.accept(0xff000001, "");
            Fixtures.saveByRenaming(file, Fixtures.png(0xff000002));
            shows.accept(0xff000002, "");
            Files.write(file, Arrays.copyOf(Fixtures.png(0xff000003), 60));
            shows.accept(0xff000002, "is cut short.*");
            Files.delete(file);
            Files.delete(file.getParent());
            shows.accept(0xff000002, "does not exist");
            Fixtures.picture(file, 0xff000004);
            shows.accept(0xff000004, "");
        }
    }

    /** Ten seconds of frames, each up to 4 ms late. */
    private static IntStream ticksPerFrame(double hertz, double speed) {
        TickClock clock = new TickClock();
        clock.setSpeed(speed);
        Random jitter = new Random(1);
        return IntStream.range(0, (int) (10 * hertz))
                .map(frame -> clock.ticksDue((long) (frame * 1e9 / hertz) + jitter.nextInt(4_000_000)));
    }
}
