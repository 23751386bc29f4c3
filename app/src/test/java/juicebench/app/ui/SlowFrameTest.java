package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.ScalarParam;
import org.junit.jupiter.api.Test;

class SlowFrameTest extends WindowTest {
    @Override
    String sceneId() {
        return "flying-leaves";
    }

    @Test
    void theWindowSaysThatItIsStillDrawingAndShowsNoOtherScenesPicture() {
        Document light = app.draft().current();
        Document heavy = light.with((CountParam) light.param("amount").orElseThrow(), 100_000)
                .with((ScalarParam) light.param("scale").orElseThrow(), 1000.0)
                .with((ScalarParam) light.param("preprocess").orElseThrow(), 10.0);
        onFx(() -> app.window.workspace().documents.history().edit("amount", heavy));
        eventually(() -> assertThat(app.text("#rate")).isEqualTo("Drawing…"));

        app.shortcut(KeyCode.DIGIT2);
        eventually(() -> assertThat(app.lastFrame.document().scene().id()).isEqualTo("leaf-sway"));
        Node picture = app.find("#picture-0", Node.class);
        app.shortcut(KeyCode.DIGIT3);
        Node notice = app.find("#still-drawing", Node.class);
        assertThat(onFx(picture::isVisible)).isFalse();

        app.shortcut(KeyCode.Z);
        eventually(() -> assertThat(onFx(() -> picture.isVisible() && !notice.isVisible()))
                .isTrue());
        assertThat(app.lastFrame.document().parts()).isEqualTo(light.parts());
    }
}
