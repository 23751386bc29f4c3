package juicebench.app.ui;

import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;

class SquirmerTest extends WindowTest {
    @Override
    String sceneId() {
        return "squirmer";
    }

    @Test
    void soundIsOffAtFirstPlaysOnlyLiveAndIsRemembered() {
        // The teeth have snapped by then.
        Fixtures.eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(60));
        app.click("#play");
        assertThat(app.recorded.samples()).isEmpty();

        app.click("#sound");
        app.enter("#row-joint_length .text-field", "14");
        app.pixels();
        assertThat(app.lastFrame.tick()).isGreaterThan(60);
        assertThat(app.recorded.samples()).as("after a replay").isEmpty();

        app.click("#play");
        Fixtures.eventually(() -> assertThat(app.recorded.samples()).isNotEmpty());
        app.restart();
        int heard = app.recorded.samples().length;
        Fixtures.eventually(() -> assertThat(app.recorded.samples().length).isGreaterThan(heard + 10_000));
    }

    @Test
    void withNoAudioDeviceItSaysSoAndPlaysOn() {
        app.audio = () -> {
            throw new IOException("no audio device was found");
        };
        app.click("#sound");
        assertThat(app.text(".problem")).isEqualTo("Sound is off, because no audio device was found.");
        assertThat(onFx(() -> app.window.workspace().preferences.settings().flag("sound", true)))
                .isFalse();
        int tick = app.lastFrame.tick();
        Fixtures.eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(tick + 60));
    }

    @Test
    void thePointerLuresTheWormAndTheKeysFlyTheShip() {
        app.robot.moveTo(app.find("#viewport", Node.class));
        Fixtures.eventually(() -> assertThat(app.lastFrame.userHasControls()).isTrue());

        app.click("Fight");
        assertThat(app.text(".scene-controls .label")).isEqualTo("WASD: fly");
        app.robot.press(KeyCode.A);
        // The ship's cockpit is the one thing of this colour, and it starts at 120.
        Fixtures.eventually(() -> {
            Bitmap frame = app.pixels();
            assertThat(IntStream.range(0, 40 * 60).map(i -> frame.pixel(i % 40, 200 + i / 40)))
                    .contains(0xff1f8fd6);
        });
    }
}
