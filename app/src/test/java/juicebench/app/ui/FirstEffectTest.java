package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The stack's panel is made only when an effect has been chosen from another scene. */
class FirstEffectTest extends WindowTest {
    @Test
    void anEffectThatOpensTheStackIsInViewInItsList() {
        app.robot.push(KeyCode.F9);
        app.enter("#gallery-search", "Recolour");

        ListView<?> list = app.find("#effects", ListView.class);
        eventually(() -> assertThat(onFx(() -> ((VirtualFlow<?>) list.lookup(".virtual-flow"))
                        .getLastVisibleCell()
                        .getId()))
                .isEqualTo("effect-recolor"));
        assertThat(onFx(() -> ((VirtualFlow<?>) list.lookup(".virtual-flow"))
                        .getFirstVisibleCell()
                        .getIndex()))
                .as("there are more than fit")
                .isPositive();
    }
}
