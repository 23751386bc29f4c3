package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import juicebench.app.palette.Palette;
import juicebench.app.preset.EditHistory;
import juicebench.app.ui.sheet.editor.EditorHost;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.SteadyScrollPane;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One scene's parameters. Each group is a PropertySheet of its own, because ControlsFX opens only one at a time. */
public final class ParamSheet extends SteadyScrollPane {
    private static final int OPEN_AT_FIRST = 3;
    private static final double ROOM_ROUND_A_ROW = 64;

    private final List<Row<?>> rows = new ArrayList<>();
    private final List<RowGroup> groups = new ArrayList<>();
    private final Label nothingFound = Widgets.label("No parameter matches.", "nothing-found");
    private final List<Param<?>> params;
    private final EditHistory history;
    private final RowsInView inView = new RowsInView(this, groups, super::layoutChildren);
    private String search = "";

    /** Which of a row's tab stops has the keyboard. */
    record Focus(String key, int stop, Optional<String> id) {}

    public ParamSheet(EditHistory history, EditorHost host, RowTools tools) {
        this(new VBox(), history, host, tools);
    }

    private ParamSheet(VBox column, EditHistory history, EditorHost host, RowTools tools) {
        super(column);
        this.history = history;
        params = history.current().params();
        RefusalLabel refusal = new RefusalLabel(this);
        // Its field may have moved, or gone.
        column.heightProperty().addListener((property, before, now) -> refusal.setVisible(false));
        rows.addAll(new Rows(history, host, tools, refusal).all());
        rows.stream()
                .collect(Collectors.groupingBy(Row::getCategory, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, members) -> groups.add(new RowGroup(name, members, isOpenAtFirst(name, tools), tools)));
        List<ColourParam> palette = Palette.slotsOf(history.current().scene());
        for (RowGroup group : groups) {
            if (!palette.isEmpty()
                    && group.getText().equals(palette.get(0).info().group())) {
                group.addAtTop(paletteButton(host));
            }
        }
        column.getChildren().addAll(groups);
        column.getChildren().add(nothingFound);
        nothingFound.setVisible(false);
        nothingFound.managedProperty().bind(nothingFound.visibleProperty());
        getStyleClass().add("sheet");
        vvalueProperty().addListener((property, before, now) -> requestLayout());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                // Keys can come faster than frames.
                applyCss();
                layout();
                inView.prepareForTab(event.isShiftDown());
                layout();
            }
        });
    }

    /** Those that wait to be picked do not count. */
    private boolean isOpenAtFirst(String name, RowTools tools) {
        return tools.groups()
                .isPicked(name)
                .or(() -> isUsed(name))
                .orElseGet(() -> groups.stream().filter(RowGroup::isExpanded).count() < OPEN_AT_FIRST);
    }

    /** An emitter has many groups, and those that it does not use are folded away. */
    private Optional<Boolean> isUsed(String group) {
        Document document = history.current();
        return document.scene().as(HasEmitters.class).flatMap(scene -> scene.uses(group, document));
    }

    private static Node paletteButton(EditorHost host) {
        Button load = new Button("Load palette…", new FontIcon(Feather.FOLDER));
        load.setId("load-palette");
        load.setMaxWidth(Double.MAX_VALUE);
        Widgets.explain(
                load, "Takes these colours, in order, from a .gpl, a .hex or a PNG strip. You can also drop one here.");
        load.setOnAction(event -> host.choosePalette());
        FileDrop.accept(load, host::usePalette);
        VBox.setMargin(load, new Insets(6, 12, 0, 12));
        return load;
    }

    /** An edit to a shader can change which parameters there are, and a file that has moved and come back has a new history. */
    public boolean fits(EditHistory now) {
        return history.equals(now) && params.equals(now.current().params());
    }

    /** Opens the same groups, and any that are new. */
    public void takeOverFrom(ParamSheet old) {
        for (RowGroup group : groups) {
            Optional<RowGroup> before = old.groups.stream()
                    .filter(other -> other.getText().equals(group.getText()))
                    .findFirst();
            Optional<Boolean> used = isUsed(group.getText());
            group.setExpanded(before.filter(other -> other.used().equals(used))
                            .map(RowGroup::isExpanded)
                            .or(() -> used)
                            .orElse(true)
                    && group.isOffered());
        }
        // Or the same offset would show other rows.
        Map<String, Double> heights =
                old.rows.stream().collect(Collectors.toMap(row -> row.info.key(), row -> row.height, Math::max));
        rows.forEach(row -> row.height = heights.getOrDefault(row.info.key(), row.height));
    }

    /** Empty unless one of its rows has the keyboard. */
    Optional<Focus> focus() {
        Optional<Node> owner = Optional.ofNullable(getScene()).map(Scene::getFocusOwner);
        for (Row<?> row : rows) {
            int stop = owner.flatMap(node -> row.node().map(TabStops::in).map(stops -> stops.indexOf(node)))
                    .orElse(-1);
            if (stop >= 0) {
                return Optional.of(new Focus(row.info.key(), stop, owner.map(Node::getId)));
            }
        }
        return Optional.empty();
    }

    /** Gives the keyboard to the control that has taken that one's place, and scrolls nothing. */
    void restore(Focus focus) {
        rows.stream()
                .filter(row -> row.info.key().equals(focus.key()))
                .findFirst()
                .ifPresent(row -> {
                    inView.reach(row);
                    List<Node> stops = row.node().map(TabStops::in).orElse(List.of());
                    stops.stream()
                            .filter(stop -> focus.id()
                                    .filter(id -> id.equals(stop.getId()))
                                    .isPresent())
                            .findFirst()
                            .or(() -> stops.stream().limit(focus.stop() + 1L).reduce((earlier, later) -> later))
                            .ifPresent(Node::requestFocus);
                });
    }

    @Override
    protected void layoutChildren() {
        if (isVisible()) {
            inView.update();
        } else {
            super.layoutChildren();
        }
    }

    /** Opens its group, and scrolls to it unless it is in view. */
    public void showRow(String key) {
        rows.stream().filter(row -> row.info.key().equals(key)).findFirst().ifPresent(row -> {
            groups.stream()
                    .filter(group -> group.getText().equals(row.getCategory()))
                    .forEach(group -> group.setExpanded(true));
            applyCss();
            layout();
            // The rows that the first scroll makes can be tall enough to push it out again.
            for (int round = 0; round < 2; round++) {
                inView.reach(row)
                        .filter(top -> top < offset() || top + ROOM_ROUND_A_ROW > offset() + getHeight())
                        .ifPresent(top -> scrollTo(Math.max(0, top - ROOM_ROUND_A_ROW)));
                layout();
            }
        });
    }

    public void focusFirstGroup() {
        groups.stream().filter(Node::isVisible).findFirst().ifPresent(Node::requestFocus);
        scrollTo(0);
    }

    public void focusFirstRow() {
        applyCss();
        layout();
        inView.reachFirstTabStop().ifPresent(row -> {
            showRow(row.info.key());
            restore(new Focus(row.info.key(), 0, Optional.empty()));
        });
    }

    /** Shows the document's values. */
    public void refresh(boolean picturesChanged) {
        rows.forEach(row -> row.refresh(picturesChanged));
        groups.forEach(group -> group.refresh(isUsed(group.getText())));
    }

    /** Keeps the rows that have {@code text} in their name, key or group. */
    public void filter(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        if (!wanted.equals(search)) {
            search = wanted;
            scrollTo(0);
        }
        groups.forEach(group -> group.filter(wanted));
        nothingFound.setVisible(groups.stream().noneMatch(Node::isVisible));
    }
}
