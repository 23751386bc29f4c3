package juicebench.app.ui.shell;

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
import juicebench.app.ui.viewport.Inspection;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.document.Input;
import org.apache.commons.lang3.StringUtils;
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
    private final OpenDocuments documents;
    private final Comparison comparison;
    private final VariationGrid grid;
    private final Timeline timeline;
    private final Notices notices;
    private final Viewport viewport;
    private final SceneInput input;
    private final Inspection inspection;

    private boolean spaceIsDown;

    Keyboard(
            OpenDocuments documents,
            Comparison comparison,
            VariationGrid grid,
            Timeline timeline,
            Notices notices,
            Scene scene,
            Viewport viewport,
            SceneInput input,
            Inspection inspection) {
        this.documents = documents;
        this.comparison = comparison;
        this.grid = grid;
        this.timeline = timeline;
        this.notices = notices;
        this.scene = scene;
        this.viewport = viewport;
        this.input = input;
        this.inspection = inspection;
    }

    void install() {
        // Not on the scene, where it would also get the arrows that the menu bar uses after F10.
        scene.getRoot().addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::keyReleased);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            documents.history().setGesture(false);
            documents.history().setGesture(true);
        });
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::mouseReleased));
        // After a choice from a menu, keys should reach the scene again.
        scene.addEventFilter(MenuButton.ON_HIDDEN, event -> {
            if (event.getTarget() instanceof MenuButton button
                    && button.getStyleClass().contains("picker")) {
                viewport.requestFocus();
            }
        });
    }

    private void keyPressed(KeyEvent event) {
        Node focus = scene.getFocusOwner();
        Input.Key key =
                SCENE_KEYS.getOrDefault(event.getCode(), input.hasCamera() ? CAMERA_KEYS.get(event.getCode()) : null);
        boolean typing = focus instanceof ValueField<?> field
                ? field.isChanged()
                : focus instanceof TextInputControl || (focus instanceof CodeArea area && area.isEditable());
        documents.history().setGesture(true);
        if (!typing && (UNDO.match(event) || REDO.match(event) || OTHER_REDO.match(event))) {
            // A field would keep these for its own undo, even with nothing typed in it.
            notices.attempt(UNDO.match(event) ? documents::undo : documents::redo);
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

    /** Returns whether an open tool, or a stack, had a use for the key. */
    private boolean toolKey(KeyCode code, boolean inScene) {
        Input.Key arrow = inScene && code.isArrowKey() ? SCENE_KEYS.get(code) : null;
        if (arrow != null && inspection.on.get()) {
            inspection.moveLoupe(Input.press(arrow).arrows());
        } else if (arrow != null && grid.on.get()) {
            // From there the arrows go from cell to cell, as between any buttons.
            viewport.lookup("#cell-" + grid.ownCell()).requestFocus();
        } else if (code == KeyCode.ESCAPE && inspection.on.get()) {
            inspection.on.set(false);
        } else if (code == KeyCode.ESCAPE && (comparison.on.get() || grid.on.get())) {
            comparison.on.set(false);
            grid.on.set(false);
            viewport.requestFocus();
        } else if (code == KeyCode.B && comparison.on.get()) {
            comparison.flip();
        } else {
            return code.isDigitKey()
                    && !code.getName().endsWith("0")
                    && input.fire(Integer.parseInt(StringUtils.right(code.getName(), 1)));
        }
        return true;
    }

    private void press(Input.Key key) {
        if (key == Input.Key.ACTION ? input.hasControls() : input.isSteered()) {
            input.press(key);
        } else if (key == Input.Key.ACTION && !spaceIsDown) {
            spaceIsDown = true;
            timeline.togglePlay();
        }
    }

    private void keyReleased(KeyEvent event) {
        spaceIsDown = false;
        documents.history().setGesture(false);
        Optional.ofNullable(SCENE_KEYS.getOrDefault(event.getCode(), CAMERA_KEYS.get(event.getCode())))
                .ifPresent(input::release);
    }

    private void mouseReleased() {
        documents.history().setGesture(false);
        // After a click, Space should reach the scene, not press the same control again.
        Node focus = scene.getFocusOwner();
        boolean spent = focus instanceof Button
                || focus instanceof ToggleButton
                || focus instanceof CheckBox
                || focus instanceof TitledPane
                || focus instanceof TabPane
                // A stack's list has keys of its own.
                || (focus instanceof ListView<?> && !"effects".equals(focus.getId()))
                || focus instanceof ScrollPane;
        if (spent) {
            viewport.requestFocus();
        }
    }
}
