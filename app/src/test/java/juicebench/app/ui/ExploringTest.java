package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.engine.LiveFrame;
import juicebench.app.ui.viewport.PaneLayout;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class ExploringTest extends WindowTest {
    @Test
    void aClickAdoptsAVariationAndALockedValueStays() {
        Map<String, Vec> rows = app.rowPlaces();
        app.click("#variations");
        assertThat(app.rowPlaces()).as("with their locks").isEqualTo(rows);
        app.click("#row-time_scale #lock");
        eventually(() -> assertThat(app.lastFrame.lineup().others())
                .hasSize(8)
                .allMatch(values -> timeScaleOf(values).equals(app.value("time_scale"))));
        assertThat(app.lastFrame.pictures())
                .extracting(LiveFrame.Picture::place)
                .containsExactly(1, 2, 3, 4, 0, 5, 6, 7, 8);
        int tick = app.lastFrame.tick();
        eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(tick));
        Document before = app.draft().current();
        Document corner = app.lastFrame.lineup().others().get(7);

        app.click("#cell-8");
        assertThat(app.draft().current()).isEqualTo(corner).isNotEqualTo(before);
        app.shortcut(KeyCode.Z);
        assertThat(app.draft().current()).isEqualTo(before);

        app.robot.push(KeyCode.RIGHT).push(KeyCode.RIGHT).push(KeyCode.DOWN).push(KeyCode.SPACE);
        assertThat(app.draft().current()).as("the same cell, by keys").isEqualTo(corner);
        app.shortcut(KeyCode.Z);

        app.click("#vary");
        app.click("Sweep in Sway");
        app.click("#sweep-distortion");
        app.click("#cell-8");
        assertThat(app.draft().current().differences(before)).containsExactly(Fixtures.DISTORTION);
        assertThat((Double) app.value("distortion")).isGreaterThan(before.get(Fixtures.DISTORTION));

        app.restart();
        assertThat(onFx(() -> app.window.workspace().grid.isLocked("time_scale")))
                .isTrue();
    }

    @Test
    void zoomingShowsSinglePixelsWithTheirColourAndAScreenshotIsTheWholeFrame() throws IOException, BadInputException {
        Bitmap exact = Fixtures.exactly(app.draft().current(), app.scrubTo(0.1));
        app.click("#inspect");
        app.robot.moveTo(app.along("#viewport", 0.45), Motion.DIRECT);
        String before = app.text("#loupe-place");
        for (int i = 0; i < 8; i++) {
            app.shortcut(KeyCode.EQUALS);
        }
        assertThat(app.text("#loupe-place")).isEqualTo(before);
        Box zoomed = onFx(() -> app.window.viewport().panes().get().part());
        app.drag("#inspection", 96, 0);
        PaneLayout panned = onFx(app.window.viewport().panes()::get);
        assertThat(panned.zoom()).isGreaterThanOrEqualTo(24);
        assertThat(panned.part()).isEqualTo(zoomed.moved(-96 / panned.zoom(), 0));

        app.robot.push(KeyCode.RIGHT);
        Vec loupe = onFx(app.window.viewport().loupe::get).orElseThrow();
        eventually(() -> assertThat(app.text("#colour-0"))
                .isEqualTo(Colours.format(exact.pixel((int) loupe.x(), (int) loupe.y()))));
        ImageView view = app.find("#picture-0", ImageView.class);
        PixelReader shown = onFx(() -> view.snapshot(null, null).getPixelReader());
        assertThat(Bitmap.of(panned.width(), panned.height(), shown::getArgb).pixels())
                .isEqualTo(Bitmap.of(
                                panned.width(),
                                panned.height(),
                                (x, y) -> exact.pixel((int) (panned.part().x() + (x + 0.5) / panned.zoom()), (int)
                                        (panned.part().y() + (y + 0.5) / panned.zoom())))
                        .pixels());

        app.nextFile = folder.resolve("shot");
        app.click("#screenshot");
        eventually(() -> assertThat(folder.resolve("shot.png")).exists());
        assertThat(PictureFiles.read(folder.resolve("shot.png")).pixels()).isEqualTo(exact.pixels());
        app.click("#copy-frame");
        eventually(() -> assertThat(app.text("#news")).isEqualTo("Copied the frame"));
        PixelReader copied =
                onFx(() -> Clipboard.getSystemClipboard().getImage().getPixelReader());
        assertThat(Bitmap.of(exact.width(), exact.height(), copied::getArgb).pixels())
                .isEqualTo(exact.pixels());

        app.shortcut(KeyCode.SHIFT, KeyCode.V);
        Path pasted = Files.writeString(
                folder.resolve("pasted.json"),
                onFx(() -> Clipboard.getSystemClipboard().getString()));
        assertThat(Catalogue.readPreset(pasted).document())
                .isEqualTo(app.draft().current());
    }

    private static Object timeScaleOf(Document values) {
        return values.get(
                Document.defaults(Fixtures.LEAF_SWAY).param("time_scale").orElseThrow());
    }
}
