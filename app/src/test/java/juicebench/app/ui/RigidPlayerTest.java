package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.stream.IntStream;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.BadInputException;
import org.junit.jupiter.api.Test;

class RigidPlayerTest extends WindowTest {
    @Override
    String sceneId() {
        return "rigid-player";
    }

    @Test
    void aSwatchIsClickedChangedSavedAndPutBack() throws BadInputException {
        app.pauseAtStart();
        app.click("Palette");
        app.type("#search", "swatch");
        int brick = 0xffdc5a3f;
        long bricks = area(brick);
        assertThat(bricks).isGreaterThan(1000);

        app.click("#swatch-brick");
        assertThat(app.text("#row-swatches .text-field")).isEqualTo("#dc5a3f");
        app.enter("#row-swatches .text-field", "#3060ff");
        assertThat(area(brick)).isZero();
        assertThat(area(0xff3060ff)).isCloseTo(bricks, within(bricks / 10));

        app.nextFile = app.home.folder().resolve("Blue.json");
        app.shortcut(KeyCode.E);
        Fixtures.eventually(() -> assertThat(app.nextFile).exists());
        assertThat(app.nextFile).content().contains("\"swatch.brick\": \"#3060ff\"", "\"swatch.sand\": \"#00000000\"");
        assertThat(Catalogue.readPreset(app.nextFile).document().parts())
                .isEqualTo(app.draft().current().parts());

        app.click("#restore-swatch");
        assertThat(area(brick)).isEqualTo(bricks);
    }

    @Test
    void theWheelAndTheCameraKeysReachOnlyASceneWithACamera() {
        app.robot.moveTo(app.find("#viewport", Node.class)).scroll(2, VerticalDirection.UP);
        Fixtures.eventually(() -> assertThat(app.lastFrame.userHasControls()).isTrue());
        app.click("#restart");
        Fixtures.eventually(() -> assertThat(app.lastFrame.userHasControls()).isFalse());
        app.robot.push(KeyCode.Q);
        Fixtures.eventually(() -> assertThat(app.lastFrame.userHasControls()).isTrue());

        app.click("Screen shake");
        app.robot
                .moveTo(app.find("#viewport", Node.class))
                .scroll(2, VerticalDirection.UP)
                .push(KeyCode.Q);
        app.pixels();
        int tick = app.lastFrame.tick();
        Fixtures.eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(tick + 5));
        assertThat(app.lastFrame.userHasControls()).isFalse();
    }

    private long area(int colour) {
        IntBuffer pixels = app.pixels().pixels();
        return IntStream.range(0, pixels.capacity())
                .filter(i -> pixels.get(i) == colour)
                .count();
    }
}
