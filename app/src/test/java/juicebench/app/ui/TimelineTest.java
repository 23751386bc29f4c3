package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import juicebench.app.Fixtures;
import juicebench.app.preset.Spelling;
import juicebench.scenes.playback.LoopRange;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class TimelineTest extends WindowTest {
    @Override
    String sceneId() {
        return "noodlebonk";
    }

    @Test
    void aWildDragEndsOnItsLastTickAndAPausedEditShowsThatSameMoment() {
        Random random = new Random(1);
        app.robot.moveTo(app.along("#timeline", 0.5), Motion.DIRECT).press(MouseButton.PRIMARY);
        Robot pointer = onFx(() -> new Robot());
        for (int i = 0; i < 60; i++) {
            Point2D to = app.along("#timeline", i == 59 ? 0.25 : random.nextDouble(-0.1, 1.1));
            Platform.runLater(() -> pointer.mouseMove(to));
        }
        app.robot.release(MouseButton.PRIMARY);
        eventually(() -> assertThat(onFx(app.window.workspace().timeline.position()::get))
                .isCloseTo(450, within(15)));
        int tick = app.awaitPlayhead();
        assertShows(tick);

        app.click("#step-back");
        eventually(() -> assertThat(app.text("#time")).isEqualTo(Spelling.seconds(tick - 1)));
        app.enter("#row-size .value-field", "1.3");
        assertShows(tick - 1);
    }

    @Test
    void aMarkedRangeLoopsAtTheChosenSpeed() {
        app.robot
                .press(KeyCode.SHIFT)
                .drag(app.along("#timeline", 0.1))
                .dropTo(app.along("#timeline", 0.12))
                .release(KeyCode.SHIFT);
        LoopRange loop = onFx(app.window.workspace().timeline.loop()::get).orElseThrow();
        assertThat(loop.to() - loop.from()).isCloseTo(36, within(4));
        app.click("#speed");
        app.click("4x");

        List<Integer> ticks = new CopyOnWriteArrayList<>();
        onFx(() -> app.window.workspace().playback.onFrame(frame -> ticks.add(frame.tick())));
        eventually(() -> assertThat(Collections.frequency(ticks, loop.from())).isGreaterThan(2));
        assertThat(ticks).allMatch(tick -> tick >= loop.from() && tick <= loop.to());
        assertThat(app.text("#speed")).isEqualTo("4x");

        app.click("#loop");
        eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(loop.to()));
    }

    private void assertShows(int tick) {
        assertThat(app.pixels().pixels())
                .isEqualTo(Fixtures.exactly(app.draft().current(), tick).pixels());
    }
}
