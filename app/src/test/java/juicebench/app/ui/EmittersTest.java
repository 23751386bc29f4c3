package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import juicebench.app.subject.TestEmitters;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class EmittersTest extends WindowTest {
    @Override
    String sceneId() {
        return "particles";
    }

    @Test
    void aProjectsEmitterIsTunedByItsRangeAndItsHandleAppliedAndStacked() throws IOException {
        Path game = TestEmitters.copyTo(folder.resolve("game"));
        app.nextFile = game;
        app.click("#add-shader");
        app.click("Open a Godot project…");
        app.robot.clickOn(listed("Flame"), Motion.DIRECT);
        eventually(() -> assertThat(app.draft().current().param("amount").map(unused -> app.value("amount")))
                .contains(20));
        assertThat(app.value("stage.alone")).isEqualTo(true);
        assertThat(app.draft().isEdited()).isFalse();
        assertThat(openGroups()).contains("Launch", "Scale and colour").doesNotContain("Damping", "Flipbook");

        app.type("#search", "initial vel");
        app.enter("#row-initial_velocity_min .value-field", "90");
        assertThat(app.value("initial_velocity_max")).as("pushed along").isEqualTo(90.0);
        app.drag("#row-initial_velocity_min .high-thumb", 60, 0);
        assertThat((double) app.value("initial_velocity_max")).isGreaterThan(150);
        assertThat(app.value("initial_velocity_min")).isEqualTo(90.0);

        app.robot.moveTo(app.find("#viewport", Node.class));
        app.drag("#anchor-direction .anchor-dot", 150, 0);
        assertThat(((Vec) app.value("direction")).x()).isGreaterThan(0.5);
        app.click("#apply");
        app.answer("Apply");
        eventually(() -> assertThat(game.resolve("torch.tscn"))
                .content()
                .contains("initial_velocity_min = 90.0")
                .doesNotContain("direction = Vector2(0, -1)"));

        app.focus();
        app.shortcut(KeyCode.DIGIT7);
        app.robot.drag(listed("Flame")).moveBy(30, 0);
        app.robot.moveTo(app.find("#viewport", Node.class)).moveBy(2, 0).drop();
        eventually(() -> assertThat(app.draft().current().param("Flame.amount")).isPresent());
        assertThat(app.value("Flame.initial_velocity_min")).isEqualTo(90.0);
        assertThat(app.find("#effect-Flame", Node.class))
                .as("at the end of a list that scrolls")
                .isNotNull();
    }

    @Test
    void anEmitterFollowsADragAndGoesBack() {
        app.robot
                .moveTo(app.along("#viewport", 0.2))
                .press(MouseButton.PRIMARY)
                .moveBy(40, 0)
                .moveBy(40, 0);
        eventually(() -> assertThat(across()).isGreaterThan(10));
        app.robot.release(MouseButton.PRIMARY);
        eventually(() -> assertThat(across()).isZero());
    }

    private Node listed(String name) {
        Node list = app.find("#project-files", Node.class);
        eventually(() -> assertThat(onFx(() -> app.robot.from(list).lookup(name).tryQuery()))
                .isPresent());
        return onFx(() -> app.robot.from(list).lookup(name).<Node>query());
    }

    private double across() {
        return app.lastFrame.probes().get(0).getOrDefault("x", Double.NaN);
    }

    private List<String> openGroups() {
        return onFx(() -> app.robot.lookup(".titled-pane").queryAllAs(TitledPane.class).stream()
                .filter(pane -> pane.isExpanded() && WindowDriver.isShown(pane))
                .map(TitledPane::getText)
                .toList());
    }
}
