package juicebench.app.ui.stack;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.stack.OpenStack;
import juicebench.app.workspace.watch.Settable;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;
import org.jspecify.annotations.Nullable;

/** A stack's effects, a line each. Drag one to reorder it. */
final class EffectList extends ListView<String> {
    private static final double ROW_HEIGHT = 20;
    // What the rest of the inspector needs of the window's height, and how much more each line asks for.
    private static final double OTHERS_HEIGHT = 380;
    private static final double HEIGHT_FOR_A_LINE = 36;
    private static final PseudoClass SILENT = PseudoClass.getPseudoClass("silent");

    private final OpenStack stack;
    private final Settable<Map<String, Line>> lines = new Settable<>(Map.of());
    private boolean following;

    private record Line(
            String title, String type, String event, boolean known, boolean muted, boolean solo, boolean plays) {}

    EffectList(OpenStack stack, StackMenu menu) {
        this.stack = stack;
        setId("effects");
        setAccessibleText("Effects");
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(USE_PREF_SIZE);
        setPlaceholder(Widgets.label("No effect yet. Add one, or pick a stack above.", "quiet"));
        setCellFactory(unused -> new EffectCell());
        setContextMenu(new ContextMenu(menu.forTheList().toArray(MenuItem[]::new)));
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null && !following) {
                stack.pick(now);
            }
        });
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> menu.commands().stream()
                        .filter(command ->
                                KeyCombination.valueOf(command.keys()).match(event)
                                        || (event.getCode() == KeyCode.SPACE
                                                && command.keys().equals("M")))
                        .findFirst()
                        .ifPresent(command -> {
                            event.consume();
                            menu.actions().notices().attempt(command.action());
                        }));
        setOnMouseDragged(this::drag);
        sceneProperty().flatMap(javafx.scene.Scene::heightProperty).addListener((property, before, now) -> fit());
        stack.changes().listen(this::follow);
        follow();
    }

    private void follow() {

        lines.set(stack.effects().stream()
                .collect(Collectors.toMap(
                        StackedEffect::id,
                        effect -> new Line(
                                effect.effect()
                                        .map(kind -> kind.about().title())
                                        .orElse("Unknown: " + effect.slot().type()),
                                effect.slot().type(),
                                effect.event(),
                                effect.effect().isPresent(),
                                effect.values().get(Timing.MUTE),
                                effect.values().get(Timing.SOLO),
                                PlayableStack.of(stack.document()).plays(effect.id())))));
        following = true;
        boolean reordered = !getItems().equals(stack.ids());
        if (reordered) {
            getItems().setAll(stack.ids());
            fit();
        }
        int place = stack.picked().get().map(getItems()::indexOf).orElse(-1);
        if (place != getSelectionModel().getSelectedIndex() || reordered) {
            getSelectionModel().clearAndSelect(place);
            reveal(place);
        }
        following = false;
    }

    private void reveal(int place) {
        if (place < 0) {
            return;
        }
        Platform.runLater(() -> {
            // Until then it does not know of a new line, and a new list has no skin.
            applyCss();
            layout();
            if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(Math.min(place, getItems().size() - 1));
            }
        });
    }

    private void fit() {
        double room = getScene() == null ? 0 : Math.floor((getScene().getHeight() - OTHERS_HEIGHT) / HEIGHT_FOR_A_LINE);
        setPrefHeight(ROW_HEIGHT * Math.max(2, Math.min(getItems().size(), Math.max(3, room))) + 3);
    }

    private void drag(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof EffectCell cell && !cell.isEmpty() && event.isPrimaryButtonDown()) {
                stack.picked().get().ifPresent(id -> stack.move(id, cell.getIndex()));
            }
        }
    }

    private final class EffectCell extends ListCell<String> {
        private final CheckBox on = new CheckBox();
        private final Label title = Widgets.label("", "effect-title");
        private final Label name = Widgets.label("", "quiet");
        private final Label event = Widgets.label("", "effect-event");
        private final ToggleButton solo = new ToggleButton("S");
        private final HBox row = new HBox(on, title, name, Widgets.spacer(), event, solo);

        EffectCell() {
            row.getStyleClass().add("effect-line");
            solo.getStyleClass().add("solo");
            title.setMinWidth(USE_PREF_SIZE);
            Stream.of(on, solo).forEach(button -> button.setFocusTraversable(false));
            Stream.of(title, name, event).forEach(label -> label.setMnemonicParsing(false));
            on.setOnAction(unused -> stack.toggle(getItem(), Timing.MUTE));
            solo.setOnAction(unused -> stack.toggle(getItem(), Timing.SOLO));
            Widgets.explain(solo, "Solo: plays only the effects that have this on");
            lines.listen(this::show);
        }

        @Override
        protected void updateItem(@Nullable String id, boolean empty) {
            super.updateItem(id, empty);
            show();
        }

        private void show() {
            Line line = getItem() == null ? null : lines.get().get(getItem());
            setGraphic(line == null ? null : row);
            setId(line == null ? null : "effect-" + getItem());
            if (line != null) {
                setAccessibleText(line.title() + ", " + getItem() + (line.plays() ? "" : ", off"));
                on.setAccessibleText("Play " + getItem());
                on.setSelected(line.known() && !line.muted());
                solo.setSelected(line.solo());
                Stream.of(on, solo).forEach(button -> button.setDisable(!line.known()));
                title.setText(line.title());
                name.setText(getItem().equals(line.type()) ? "" : getItem());
                event.setText(!line.known() ? "" : line.event().isEmpty() ? "always" : line.event());
                row.pseudoClassStateChanged(SILENT, !line.plays());
            }
        }
    }
}
