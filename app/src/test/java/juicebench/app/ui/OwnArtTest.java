package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.scene.Node;
import juicebench.app.Fixtures;
import juicebench.scenes.param.Art;
import org.junit.jupiter.api.Test;

class OwnArtTest extends WindowTest {
    private static final int GREEN = 0xff22cc44;
    private static final int PINK = 0xffff66aa;

    @Test
    void aPictureReloadsWhilePausedAndABrokenSaveKeepsTheLastGoodOne() throws IOException {
        app.pauseAtStart();
        app.nextFile = Fixtures.picture(folder.resolve("Krone.png"), GREEN);
        app.click("#row-leaves #choose");
        eventually(() -> assertThat(crown()).isEqualTo(GREEN));

        Files.write(app.nextFile, Arrays.copyOf(Fixtures.png(PINK), 50));
        assertThat(app.text(".problem")).contains("Krone.png is cut short", "The last good picture is shown");
        assertThat(crown()).isEqualTo(GREEN);

        Fixtures.saveByRenaming(app.nextFile, Fixtures.png(PINK));
        eventually(() -> assertThat(crown()).isEqualTo(PINK));
        assertThat(app.text("#news")).isEqualTo("Reloaded Krone.png");
        assertThat(onFx(() -> app.stage.getScene().lookup("#problems").isVisible()))
                .isFalse();
    }

    @Test
    void aFileThatIsNoPictureChangesNothing() throws IOException {
        app.nextFile = Files.writeString(folder.resolve("notes.png"), "not a picture");
        app.click("#row-bark #choose");

        assertThat(app.text(".problem")).startsWith("notes.png is not a PNG, JPEG, WebP or SVG picture");
        assertThat(app.draft().isEdited()).isFalse();

        app.click("Screen shake");
        assertThat(onFx(() -> app.stage.getScene().lookup("#problems").isVisible()))
                .isFalse();
    }

    @Test
    void aFileIsDroppedOnARowOrOnTheScene() throws IOException {
        Path file = Fixtures.picture(folder.resolve("Krone.png"), GREEN);
        app.startDragOf(file);
        app.robot
                .moveTo(app.find("#row-backdrop .menu-button", Node.class))
                .moveBy(2, 0)
                .drop();
        eventually(() -> assertThat(app.value("backdrop")).isEqualTo(new Art.Own(file)));

        app.startDragOf(file);
        app.robot.moveTo(app.find("#viewport", Node.class));
        app.robot.moveTo(app.find("#drop-bark", Node.class)).moveBy(2, 0).drop();
        eventually(() -> assertThat(app.value("bark")).isEqualTo(new Art.Own(file)));
    }

    private int crown() {
        return app.pixels().pixel(240, 110);
    }
}
