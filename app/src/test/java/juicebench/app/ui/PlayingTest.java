package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.preset.Draft;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.picture.Bitmap;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class PlayingTest extends WindowTest {
    @Test
    void opensOnNoodlebonkMovingAndEachSceneShowsWhatTheCommandLineWould() throws IOException {
        app.close();
        Files.delete(app.home.settings());
        app.restart();
        assertThat(app.lastFrame.document().scene().id()).isEqualTo("noodlebonk");
        eventually(() -> assertThat(app.lastFrame.tick()).isGreaterThan(10));
        app.shortcut(KeyCode.DIGIT2);
        for (Scene scene : Catalogue.SCENES) {
            Node list = app.find("#scenes", Node.class);
            app.robot.clickOn(
                    onFx(() ->
                            app.robot.from(list).lookup(scene.about().title()).<Node>query()),
                    Motion.DIRECT);
            app.pauseAtStart();
            app.click("#step");
            eventually(() -> assertThat(app.lastFrame.tick()).isEqualTo(1));

            Bitmap exact = Fixtures.exactly(Draft.opening(scene).current(), 1);
            assertThat(app.pixels().pixels()).as(scene.id()).isEqualTo(exact.pixels());
        }
        eventually(() -> assertThat(
                        onFx(() -> app.robot.lookup(".thumbnail .image-view").queryAllAs(ImageView.class).stream()
                                .filter(view -> view.getImage() != null)
                                .count()))
                .isGreaterThanOrEqualTo(Catalogue.SCENES.size()));
    }

    @Test
    void aPausedWindowDrawsNothing() {
        app.pauseAtStart();
        int before = app.framesShown.get();
        app.click("#search");
        app.robot.write("noise");

        assertThat(app.framesShown).hasValue(before);
        assertThat(app.text("#rate")).isEqualTo("Paused");
    }

    @Test
    void keysReachTheSceneButNotFromAField() {
        app.click("Screen shake");
        app.click("#search");
        app.robot.push(KeyCode.SPACE).push(KeyCode.LEFT);
        int typedAt = app.framesShown.get();
        eventually(() -> assertThat(app.framesShown.get()).isGreaterThan(typedAt + 3));
        assertThat(app.lastFrame.userHasControls()).isFalse();

        List<Runnable> ways = List.of(
                () -> app.robot.push(KeyCode.ESCAPE).push(KeyCode.SPACE),
                () -> app.click("#viewport"),
                () -> app.click(".scene-controls .button"));
        for (Runnable way : ways) {
            way.run();
            eventually(() -> assertThat(app.lastFrame.userHasControls()).isTrue());
            app.click("#restart");
            eventually(() -> assertThat(app.lastFrame.userHasControls()).isFalse());
        }
    }

    @Test
    void creditsTheAuthorAndCopiesTheRealShader() {
        app.click(".hyperlink");
        assertThat(app.browsed).isEqualTo("https://nekotoarts.github.io");

        app.click("Code");
        app.click("Copy");
        CodeArea code = app.find("#code", CodeArea.class);
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(EffectShaders.LEAF_SWAY.source());
        assertThat(onFx(() -> code.getStyleOfChar(code.getText().indexOf("uniform float"))))
                .containsExactly("keyword");
    }

    @Test
    void everyControlHasAnAccessibleName() {
        app.click("Flying leaves");
        app.click("#compare");
        app.click("#inspect");
        app.click("#variations");
        app.enter("#search", "e");
        List<String> nameless = onFx(() -> app.stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node instanceof ButtonBase
                        || node instanceof Slider
                        || node instanceof TextField
                        || node instanceof ComboBoxBase<?>)
                .filter(node -> node.getAccessibleText() == null
                        && !(node instanceof Labeled labeled
                                && !labeled.getText().isEmpty()))
                .map(Node::toString)
                .toList());

        assertThat(nameless).isEmpty();
    }
}
