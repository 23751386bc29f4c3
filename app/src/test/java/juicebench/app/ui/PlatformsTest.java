package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import juicebench.app.Fixtures;
import juicebench.app.ui.shell.WindowSize;
import org.junit.jupiter.api.Test;

/** What the window must do on other people's screens and systems. */
class PlatformsTest extends WindowTest {
    @Test
    void theMenuIsNotTheSystemsWhichWouldGetEachKeyTwice() {
        assertThat(app.find(".menu-bar", MenuBar.class).isUseSystemMenuBar()).isFalse();
    }

    @Test
    void allOfItFitsALaptopAt175Percent() {
        Rectangle2D screen = new Rectangle2D(0, 0, 1920 / 1.75, 1080 / 1.75 - 48);
        Dimension2D usual = WindowSize.fitting(screen, 1440, 810);
        Dimension2D least = WindowSize.fitting(new Rectangle2D(0, 0, 4000, 4000), 0, 0);
        assertThat(screen.contains(0, 0, usual.getWidth(), usual.getHeight())).isTrue();
        assertThat(screen.contains(0, 0, least.getWidth(), least.getHeight())).isTrue();

        Fixtures.eventually(
                () -> assertThat(WindowDriver.onFx(app.stage::getMinHeight)).isEqualTo(least.getHeight()));
        WindowDriver.onFx(() -> {
            app.stage.setWidth(least.getWidth());
            // Less a title bar.
            app.stage.setMinHeight(0);
            app.stage.setHeight(least.getHeight() - 32);
        });

        for (String part : List.of("#timeline", "#rate", "#preset-actions", "#viewport")) {
            Node node = app.find(part, Node.class);
            Fixtures.eventually(() -> {
                Bounds bounds = WindowDriver.onFx(() -> node.localToScene(node.getLayoutBounds()));
                assertThat(bounds.getMaxX()).as(part).isLessThanOrEqualTo(least.getWidth());
                assertThat(bounds.getMaxY()).as(part).isLessThanOrEqualTo(least.getHeight() - 32);
            });
        }
    }
}
