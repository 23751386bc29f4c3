package juicebench.app.ui;

import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;

class NoodlebonkTest extends WindowTest {
    @Override
    String sceneId() {
        return "noodlebonk";
    }

    @Test
    void aPaletteLoadsAsOneEditAndABadOneChangesNothing() throws IOException {
        app.enter("#search", "palette");
        app.nextFile = Files.writeString(folder.resolve("bad.hex"), "112233\n44556\n");
        app.click("#load-palette");
        assertThat(app.text(".problem")).contains("bad.hex: line 2: expected a colour");
        assertThat(app.draft().isEdited()).isFalse();

        app.nextFile = Files.writeString(folder.resolve("good.hex"), "112233\n445566\n");
        app.click("#load-palette");
        assertThat(List.of(app.value("palette.primary_1"), app.value("palette.primary_2")))
                .containsExactly(0xff112233, 0xff445566);
        app.click("#viewport");
        app.shortcut(KeyCode.Z);
        assertThat(app.draft().isEdited()).isFalse();
    }

    @Test
    void anAnchorInThePartsViewMovesByTheArtsPixels() {
        app.click("Parts");
        app.robot.moveTo(app.find("#viewport", Node.class));
        double zoom = onFx(() -> app.robot
                        .lookup("#viewport > .image-view")
                        .query()
                        .getBoundsInParent()
                        .getWidth())
                / 480;
        app.drag("#anchor-eyes-position .anchor-dot", -30 * zoom, 0);
        assertThat(((Vec) app.value("eyes.position")).x()).isCloseTo(-10, within(1.0));
    }
}
