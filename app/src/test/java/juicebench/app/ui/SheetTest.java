package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.param.Vec;
import org.junit.jupiter.api.Test;

class SheetTest extends WindowTest {
    private static final String DISTORTION = "#row-distortion .value-field";

    @Test
    void aDragChangesThePixelsAndIsOneUndoStep() {
        app.pauseAtStart();
        IntBuffer before = app.pixels().pixels();
        app.drag("#row-distortion .thumb", 40, 0);
        IntBuffer after = app.pixels().pixels();

        assertThat(after).isNotEqualTo(before);
        assertThat((double) app.value("distortion")).isGreaterThan(0.25);
        assertThat(app.text("#preset")).isEqualTo("Breeze *");

        app.shortcut(KeyCode.Z);
        assertThat(app.text(DISTORTION)).isEqualTo("0.15");
        assertThat(app.pixels().pixels()).isEqualTo(before);
        app.shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(app.pixels().pixels()).isEqualTo(after);
    }

    @Test
    void aDragEndsWhereItIsReleasedThoughTheSystemDroppedItsMoves() {
        app.drag("#row-distortion .thumb", 40, 0);
        double dragged = (double) app.value("distortion");
        app.shortcut(KeyCode.Z);
        Node thumb = app.find("#row-distortion .thumb", Node.class);

        onFx(() -> {
            Point2D start = thumb.localToScene(4, 4);
            Event.fireEvent(thumb, mouse(MouseEvent.MOUSE_PRESSED, start));
            Event.fireEvent(thumb, mouse(MouseEvent.MOUSE_RELEASED, start.add(40, 0)));
        });

        assertThat((double) app.value("distortion")).isGreaterThan(0.25).isCloseTo(dragged, within(0.01));
    }

    @Test
    void aFieldCommitsOnEnterAndOnLeavingAndMayPassTheSlider() {
        app.enter(DISTORTION, "0,5");
        assertThat(app.value("distortion")).isEqualTo(0.5);
        eventually(() -> assertThat(app.text("#note-distortion")).startsWith("Distortion: 96.0 px range"));

        app.type(DISTORTION, "0.25");
        app.click("#viewport");
        assertThat(app.value("distortion")).isEqualTo(0.25);

        Map<String, Vec> rows = app.rowPlaces();
        app.enter(DISTORTION, "7");
        assertThat(app.rowPlaces()).as("with a refusal").isEqualTo(rows);
        assertThat(app.bounds(DISTORTION).getMinY() - app.bounds(".refusal").getMaxY())
                .isBetween(0.0, 4.0);
        assertThat(app.text(".refusal")).isEqualTo("Expected a number from -1 to 1, but found \"7\"");
        assertThat(app.value("distortion")).isEqualTo(0.25);

        app.click("#row-distortion #reset");
        assertThat(app.text(DISTORTION)).isEqualTo("0.15");
        assertThat(app.draft().isEdited()).isFalse();
    }

    @Test
    void rowsThatDoNotApplyAreDisabled() {
        app.click("Screen shake");
        Node random = app.find("#row-random-strength", Node.class);
        Node noise = app.find("#row-noise-strength", Node.class);
        assertThat(onFx(() -> List.of(random.isDisabled(), noise.isDisabled()))).containsExactly(true, false);

        Map<String, Vec> rows = app.rowPlaces();
        app.click("Random");
        app.click("#row-step-decay .check-box");
        app.awaitSheet();
        assertThat(app.rowPlaces()).as("with their reset arrows").isEqualTo(rows);
        assertThat(onFx(() -> List.of(random.isDisabled(), noise.isDisabled()))).containsExactly(false, true);
        assertThat(List.of(app.value("mode"), app.value("step.decay"))).containsExactly("random", false);
    }

    @Test
    void theEyedropperTakesAColourFromTheScene() {
        app.click("Flying leaves");
        app.pauseAtStart();

        int sky = app.pixels().pixel(240, 135);
        app.enter("#search", "light");
        app.click("#row-light #eyedropper");
        app.click("#viewport > .image-view");

        assertThat(app.value("light")).isEqualTo(sky);
    }

    @Test
    void aCurvesPointsAreDraggedAddedAndRemoved() {
        app.click("Flying leaves");
        app.enter("#search", "curve");
        app.drag(".curve-editor .knob:selected", 0, 34);
        assertThat(((CubicCurve) app.value("scale_curve")).at(0)).isCloseTo(0.5, within(0.03));

        app.robot.doubleClickOn(app.find(".curve-editor", Node.class));
        assertThat(((CubicCurve) app.value("scale_curve")).points()).hasSize(3);
        app.drag(".curve-editor .slope-knob", 0, 20);
        assertThat(((CubicCurve) app.value("scale_curve")).points().get(1).leftSlope())
                .isPositive();
        app.robot.rightClickOn(app.find(".curve-editor .knob:selected", Node.class));
        assertThat(((CubicCurve) app.value("scale_curve")).points()).hasSize(2);
    }

    @Test
    void aRampsStopsAreDraggedAndRecoloured() {
        app.click("Flying leaves");
        app.enter("#search", "color_ramp");
        app.drag(".ramp-band .knob:selected", 40, 0);
        app.enter("#row-color_ramp .value-field", "#123456");

        ColourRamp.Stop first = ((ColourRamp) app.value("color_ramp")).stops().get(0);
        assertThat(first.colour()).isEqualTo(0xff123456);
        assertThat(first.position()).isBetween(0.15, 0.3);
    }

    @Test
    void anAnchorIsDraggedInScenePixels() {
        app.robot.moveTo(app.find("#viewport", Node.class));
        app.drag("#anchor-foot .anchor-dot", -100, -20);

        eventually(() -> assertThat(app.value("foot")).isEqualTo(new Vec(190, 225)));
        app.shortcut(KeyCode.Z);
        assertThat(app.draft().isEdited()).isFalse();
    }

    @Test
    void theKeyboardGoesToTheSheetChoosesAndComesBack() {
        app.robot.push(KeyCode.F6);
        // Past the three steps.
        app.robot.type(KeyCode.TAB, 4);
        app.robot.push(KeyCode.RIGHT);
        eventually(() -> assertThat(app.value("view")).isEqualTo("noise"));
        app.robot.type(KeyCode.LEFT, 2);
        eventually(() -> assertThat(app.value("view")).isEqualTo("layers"));

        app.robot.push(KeyCode.ESCAPE);
        assertThat(WindowDriver.onFx(() -> app.window.viewport().isFocused())).isTrue();
    }

    @Test
    void theSceneIsRingedWhenTabReachesItAndNotAfterAClick() {
        Region ring = app.find("#focus-ring", Region.class);
        app.robot.push(KeyCode.TAB).push(KeyCode.SHIFT, KeyCode.TAB);
        eventually(() -> assertThat(WindowDriver.onFx(() -> ring.getBorder())).isNotNull());

        app.click("#viewport");
        eventually(() -> assertThat(WindowDriver.onFx(() -> ring.getBorder())).isNull());
    }

    private static MouseEvent mouse(EventType<MouseEvent> type, Point2D at) {
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED);
        return new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                down,
                null);
    }
}
