package juicebench.app.ui;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import juicebench.app.ui.sheet.Sheet;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.contract.DemoScene;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The right-hand side: the preset, what is wrong, the search, and the open scene's sheet. */
final class Inspector extends VBox {
    private final Map<DemoScene, Sheet> sheets = new HashMap<>();
    private final TextField search = new TextField();
    private final StackPane holder = new StackPane();

    Inspector(Workbench bench, ArtActions art, PresetActions presets, Viewport viewport, CodeCards code) {
        setId("inspector");
        search.setId("search");
        search.setPromptText("Search parameters");
        search.setAccessibleText("Search parameters");
        search.textProperty()
                .addListener((property, before, now) -> sheets.values().forEach(sheet -> sheet.filter(now)));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                viewport.requestFocus();
            }
        });
        VBox head = new VBox(presetBar(bench, presets), search);
        head.getStyleClass().add("inspector-head");
        VBox.setVgrow(holder, Priority.ALWAYS);
        holder.setMinHeight(0);
        holder.setPrefHeight(0);
        getChildren().addAll(head, new ProblemCards(bench, art, code), holder);

        bench.scene().addListener((property, before, now) -> search.clear());
        bench.onChange(() -> {
            Sheet sheet = sheetFor(bench, art);
            // Hidden rather than removed, so that coming back to a scene styles nothing anew.
            for (Sheet each : sheets.values()) {
                each.setVisible(each == sheet);
                each.setManaged(each == sheet);
            }
            sheet.refresh();
        });
        viewport.onFrame(frame -> Optional.ofNullable(sheets.get(frame.shot().scene()))
                .ifPresent(sheet -> sheet.showNotes(frame.guides().notes())));
    }

    private Sheet sheetFor(Workbench bench, ArtActions art) {
        Sheet old = sheets.get(bench.scene().get());
        if (old != null && old.fits(bench.tuning().current())) {
            return old;
        }
        Sheet sheet = new Sheet(bench.tuning(), art, new ToolsForSheet(bench));
        sheets.put(bench.scene().get(), sheet);
        holder.getChildren().add(sheet);
        if (old != null) {
            sheet.takeOverFrom(old);
            sheet.filter(search.getText());
            holder.getChildren().remove(old);
        }
        return sheet;
    }

    void focusSheet() {
        sheets.values().stream().filter(Sheet::isVisible).forEach(Sheet::focusFirstGroup);
    }

    void focusSearch() {
        search.requestFocus();
    }

    private HBox presetBar(Workbench bench, PresetActions presets) {
        PresetMenu menu = new PresetMenu(bench, presets, new MenuItems(bench, this, false));
        MenuButton picker = Widgets.picker("preset", "Preset", menu::fillWithChoices);
        picker.setGraphic(new FontIcon(Feather.SLIDERS));
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setPrefWidth(0);

        HBox.setHgrow(picker, Priority.ALWAYS);

        Button save = new Button("Save");
        save.setId("save");
        save.setOnAction(event -> bench.notices().attempt(presets::save));
        bench.onChange(() -> {
            picker.setText(PresetActions.caption(bench.tuning().draft()));
            save.pseudoClassStateChanged(
                    Styles.STATE_ACCENT, bench.tuning().draft().isEdited());
        });

        MenuButton more = new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL));
        more.setId("preset-actions");
        more.setAccessibleText("More preset actions");
        more.getStyleClass().addAll(Styles.BUTTON_ICON, "no-arrow");
        more.getItems().setAll(menu.actions());
        return new HBox(6, picker, save, more);
    }
}
