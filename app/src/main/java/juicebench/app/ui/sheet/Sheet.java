package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Preset;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One scene's parameters. Each group is a PropertySheet of its own, because ControlsFX opens only one at a time. */
public final class Sheet extends ScrollPane {
    private static final int OPEN_AT_FIRST = 3;

    private final List<Row<?>> rows = new ArrayList<>();
    private final List<RowGroup> sections = new ArrayList<>();
    private final Label nothingFound = Widgets.label("No parameter matches.", "nothing-found");
    private final List<Param<?>> params;
    private Map<String, String> notes = Map.of();

    /** Its groups are empty until {@link #filter} fills them, or {@link #addRow} does so little by little. */
    public Sheet(Supplier<EditHistory> tuning, SheetHost host, SheetTools tools) {
        params = tuning.get().current().params();
        rows.addAll(new Rows(tuning, host, tools).all());

        VBox column = new VBox();
        rows.stream()
                .collect(Collectors.groupingBy(Row::getCategory, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, members) ->
                        sections.add(new RowGroup(group, members, sections.size() < OPEN_AT_FIRST, tools)));
        List<ColourParam> palette = tuning.get().current().scene().palette();
        for (RowGroup section : sections) {
            if (!palette.isEmpty()
                    && section.getText().equals(palette.get(0).info().group())) {
                section.addAtTop(paletteButton(host));
            }
        }
        column.getChildren().addAll(sections);
        column.getChildren().add(nothingFound);
        nothingFound.setVisible(false);
        nothingFound.managedProperty().bind(nothingFound.visibleProperty());
        getStyleClass().add("sheet");
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Widgets.drawUncached(this);
    }

    private static Node paletteButton(SheetHost host) {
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

    /** An edit to a shader can change which parameters there are. */
    public boolean fits(Preset preset) {
        return params.equals(preset.params());
    }

    /** Opens the same groups, and any that are new, at the same place. */
    public void takeOverFrom(Sheet old) {
        for (RowGroup section : sections) {
            section.setExpanded(old.sections.stream()
                    .filter(other -> other.getText().equals(section.getText()))
                    .allMatch(RowGroup::isExpanded));
        }
        setVvalue(old.getVvalue());
    }

    /** Returns false once the open groups have all their rows. */
    public boolean addRow() {
        return sections.stream().anyMatch(RowGroup::addRow);
    }

    public void focusFirstGroup() {
        sections.stream().filter(Node::isVisible).findFirst().ifPresent(Node::requestFocus);
    }

    /** Shows the tuning's values. */
    public void refresh() {
        rows.forEach(Row::refresh);
        sections.forEach(RowGroup::refresh);
    }

    public void showNotes(Map<String, String> byKey) {
        if (!byKey.equals(notes)) {
            notes = byKey;
            rows.forEach(row -> row.showNote(byKey.getOrDefault(row.info.key(), "")));
        }
    }

    /** Keeps the rows that have {@code text} in their name, key or group. */
    public void filter(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        sections.forEach(section -> section.filter(wanted));
        nothingFound.setVisible(sections.stream().noneMatch(Node::isVisible));
    }
}
