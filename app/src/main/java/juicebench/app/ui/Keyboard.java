package juicebench.app.ui;

import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import juicebench.app.ui.widget.ValueField;
import juicebench.scenes.document.Input;
import org.fxmisc.richtext.CodeArea;

/** Decides which keys reach the scene, and where one undo step ends. */
final class Keyboard {
    static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    static final KeyCombination REDO = KeyCombination.valueOf("Shortcut+Shift+Z");

    private static final KeyCombination OTHER_REDO = KeyCombination.valueOf("Shortcut+Y");
    private static final Map<KeyCode, Input.Key> SCENE_KEYS = Map.ofEntries(
            Map.entry(KeyCode.LEFT, Input.Key.LEFT),
            Map.entry(KeyCode.A, Input.Key.LEFT),
            Map.entry(KeyCode.RIGHT, Input.Key.RIGHT),
            Map.entry(KeyCode.D, Input.Key.RIGHT),
            Map.entry(KeyCode.UP, Input.Key.UP),
            Map.entry(KeyCode.W, Input.Key.UP),
            Map.entry(KeyCode.DOWN, Input.Key.DOWN),
            Map.entry(KeyCode.S, Input.Key.DOWN),
            Map.entry(KeyCode.SPACE, Input.Key.ACTION));

    private static final Map<KeyCode, Input.Key> CAMERA_KEYS = Map.of(
            KeyCode.Q,
            Input.Key.ORBIT_LEFT,
            KeyCode.E,
            Input.Key.ORBIT_RIGHT,
            KeyCode.R,
            Input.Key.ZOOM_IN,
            KeyCode.F,
            Input.Key.ZOOM_OUT);

    private final Scene scene;
    private final Workbench bench;
    private final Viewport viewport;
    private final SceneInput input;
    private final Inspection inspection;
    private final PresetActions presets;
    private boolean spaceIsDown;

    private Keyboard(
            Scene scene,
            Workbench bench,
            Viewport viewport,
            SceneInput input,
            Inspection inspection,
            PresetActions presets) {
        this.scene = scene;
        this.bench = bench;
        this.viewport = viewport;
        this.input = input;
        this.inspection = inspection;
        this.presets = presets;
    }

    static void install(
            Scene scene,
            Workbench bench,
            Viewport viewport,
            SceneInput input,
            Inspection inspection,
            PresetActions presets) {
        Keyboard keyboard = new Keyboard(scene, bench, viewport, input, inspection, presets);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keyboard::keyPressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, keyboard::keyReleased);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            bench.tuning().setGesture(false);
            bench.tuning().setGesture(true);
        });
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(keyboard::mouseReleased));
        // After a choice from a menu, keys should reach the scene again.
        scene.addEventFilter(MenuButton.ON_HIDDEN, event -> {
            if (event.getTarget() instanceof MenuButton button
                    && button.getStyleClass().contains("picker")) {
                viewport.requestFocus();
            }
        });
        viewport.focusedProperty().addListener((property, before, now) -> {
            if (!now) {
                bench.engine().input().releaseAll();
            }
        });
    }

    /** So that a shortcut or closing the window does not leave a half-typed value behind. */
    static void commitTyping(Scene scene) {
        if (scene.getFocusOwner() instanceof ValueField<?> field) {
            field.commit();
        }
    }

    private void keyPressed(KeyEvent event) {
        Node focus = scene.getFocusOwner();
        Input.Key key = SCENE_KEYS.getOrDefault(
                event.getCode(), bench.scene().get().hasCamera() ? CAMERA_KEYS.get(event.getCode()) : null);
        boolean typing = focus instanceof ValueField<?> field
                ? field.isChanged()
                : focus instanceof TextInputControl || (focus instanceof CodeArea area && area.isEditable());
        bench.tuning().setGesture(true);
        if (!typing && (UNDO.match(event) || REDO.match(event) || OTHER_REDO.match(event))) {
            // A field would keep these for its own undo, even with nothing typed in it.
            bench.notices().attempt(UNDO.match(event) ? presets::undo : presets::redo);
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && input.cancelPicking()) {
            event.consume();
        } else if (!(focus instanceof TextInputControl || focus instanceof CodeArea)
                && !event.isShortcutDown()
                && !event.isAltDown()
                && toolKey(event.getCode(), focus == viewport)) {
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && !typing && focus != viewport) {
            viewport.requestFocus();
        } else if (key != null
                && !event.isShortcutDown()
                && !event.isAltDown()
                && (focus == viewport || (key == Input.Key.ACTION && focus instanceof Slider))) {
            press(key);
            event.consume();
        }
    }

    /** Returns whether an open tool had a use for the key. */
    private boolean toolKey(KeyCode code, boolean inScene) {
        Input.Key arrow = inScene && code.isArrowKey() ? SCENE_KEYS.get(code) : null;
        if (arrow != null && inspection.on.get()) {
            inspection.moveLoupe(Input.press(arrow).arrows());
        } else if (arrow != null && bench.tool.get() == Tool.VARIATIONS) {
            // From there the arrows go from cell to cell, as between any buttons.
            viewport.lookup("#cell-" + bench.gridPlaces().indexOf(0)).requestFocus();
        } else if (code == KeyCode.ESCAPE && inspection.on.get()) {
            inspection.on.set(false);
        } else if (code == KeyCode.ESCAPE && bench.tool.get() != Tool.NONE) {
            bench.tool.set(Tool.NONE);
            viewport.requestFocus();
        } else if (code == KeyCode.B && bench.tool.get() == Tool.COMPARE) {
            bench.comparison.flip();
        } else {
            return false;
        }
        return true;
    }

    private void press(Input.Key key) {
        if (!bench.scene().get().controls().isEmpty()) {
            input.press(key);
        } else if (key == Input.Key.ACTION && !spaceIsDown) {
            spaceIsDown = true;
            bench.playing.set(!bench.playing.get());
        }
    }

    private void keyReleased(KeyEvent event) {
        spaceIsDown = false;
        bench.tuning().setGesture(false);
        Optional.ofNullable(SCENE_KEYS.getOrDefault(event.getCode(), CAMERA_KEYS.get(event.getCode())))
                .ifPresent(bench.engine().input()::release);
    }

    private void mouseReleased() {
        bench.tuning().setGesture(false);
        // After a click, Space should reach the scene, not press the same control again.
        Node focus = scene.getFocusOwner();
        boolean spent = focus instanceof Button
                || focus instanceof ToggleButton
                || focus instanceof CheckBox
                || focus instanceof TitledPane
                || focus instanceof TabPane
                || focus instanceof ListView<?>
                || focus instanceof ScrollPane;
        if (spent) {
            viewport.requestFocus();
        }
    }
}
