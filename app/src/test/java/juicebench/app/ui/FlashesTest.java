package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import juicebench.app.Fixtures;
import org.junit.jupiter.api.Test;

class FlashesTest extends WindowTest {
    /** From 1 s on, a flash on every sixth tick for a second. */
    private void openStrobe() throws IOException {
        Fixtures.picture(folder.resolve("square.png"), 0xff202030);
        String events = String.join(
                ",",
                IntStream.range(0, 10)
                        .mapToObj(i -> "{\"time\": 1." + i + ", \"name\": \"hit\"}")
                        .toList());
        app.nextFile = Files.writeString(folder.resolve("strobe.json"), """
                {"format": 2, "scene": "stack", "subject": {"file": "square.png"},
                 "stage": {"size": [64, 64], "backdrop": "builtin:none", "background": "#000000"},
                 "effects": [{"id": "white", "type": "flash", "on": "hit", "values": {"duration": 0.05}}], "events": [%s]}
                """.formatted(events));
        app.shortcut(KeyCode.O);
        eventually(() -> assertThat(app.draft().source().name()).isEqualTo("strobe"));
    }

    private List<String> findings() {
        VBox lines = app.find("#flashes-lines", VBox.class);
        return onFx(() -> lines.getChildren().stream()
                .map(line -> ((Label) line).getText())
                .toList());
    }

    @Test
    void aStrobeIsMarkedAndNamedUnaskedUntilItIsMended() throws IOException {
        openStrobe();
        eventually(() -> assertThat(app.text("#flash-cause")).isEqualTo("Flashes: white"));
        Bounds track = app.bounds("#timeline .track");
        Bounds mark = app.bounds("#timeline .flashing");
        double ticksPerPixel = onFx(app.window.workspace().timeline.span()::get) / track.getWidth();
        assertThat((mark.getMinX() - track.getMinX()) * ticksPerPixel).isCloseTo(61, within(1.5));
        assertThat((mark.getMaxX() - track.getMinX()) * ticksPerPixel).isCloseTo(117, within(1.5));

        app.find("#lanes .flashing", Node.class);
        app.find("white: too many flashes", Label.class);

        app.click("#flash-cause");
        eventually(() -> assertThat(findings())
                .contains("Cause: white (Flash, on hit).", "hit can repeat 3 times a second, 0.34 s apart."));

        app.click("#mute-all");
        eventually(() -> assertThat(findings()).contains("Nothing flashes.", "hit can repeat at any rate."));
        assertThat(onFx(() -> app.robot.lookup("#timeline .flashing").queryAll()))
                .isEmpty();
    }

    @Test
    void aShaderThatStrobesIsMarkedOnceItHasBeenSeen() throws IOException {
        // At random, so that it flashes whichever frames the window drops.
        Files.writeString(folder.resolve("strobe.gdshader"), """
                shader_type canvas_item;
                void fragment() { COLOR = vec4(vec3(fract(sin(floor(TIME * 60.0 + 0.5)) * 437.5)), 1.0); }
                """);
        app.nextFile = Files.writeString(folder.resolve("small.json"), """
                {"format": 1, "scene": "shader", "shader": "strobe.gdshader", "stage": {"size": [32, 32], "layout": "screen"}}
                """);
        app.shortcut(KeyCode.O);
        app.find("#timeline .flashing", Node.class);
        assertThat(app.text("#flash-cause")).startsWith("Flashes");
    }

    @Test
    void withReducedMotionNothingPlaysUnaskedAndAStrobeIsHeld() throws IOException {
        app.shortcut(KeyCode.SHIFT, KeyCode.H);
        app.restart();
        assertThat(onFx(app.window.workspace().playback.playing::get)).isFalse();
        openStrobe();
        eventually(() -> assertThat(app.lastFrame.document().scene().id()).isEqualTo("stack"));
        assertThat(onFx(app.window.workspace().playback.playing::get)).isFalse();
        assertThat(app.lastFrame.tick()).isZero();

        ImageView picture = app.find("#picture-0", ImageView.class);
        List<Long> changes = new CopyOnWriteArrayList<>();
        List<Boolean> held = new CopyOnWriteArrayList<>();
        int[] middle = {0};
        onFx(() -> app.window.workspace().playback.onFrame(frame -> {
            int colour = picture.getImage()
                    .getPixelReader()
                    .getArgb(
                            (int) picture.getImage().getWidth() / 2,
                            (int) picture.getImage().getHeight() / 2);
            if (((colour & 0xff) > 128) != ((middle[0] & 0xff) > 128)) {
                changes.add(System.nanoTime());
            }
            middle[0] = colour;
            held.add(app.window.workspace().reducedMotion.holding().get());
        }));
        app.click("#play");
        eventually(() -> assertThat(held).containsSequence(true, false));
        assertThat(changes).isNotEmpty();
        for (int i = 6; i < changes.size(); i++) {
            assertThat(changes.get(i) - changes.get(i - 6)).isGreaterThan(1_000_000_000L);
        }
    }
}
