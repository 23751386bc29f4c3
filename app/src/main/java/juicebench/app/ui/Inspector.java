package juicebench.app.ui;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The right-hand side: the preset, what is wrong, the search, and the open scene's sheet. */
final class Inspector extends VBox {
    private final SheetStack sheets;
    private final TextField search = new TextField();

    Inspector(
            Workbench bench,
            ArtActions art,
            PresetActions presets,
            Viewport viewport,
            CodeCards code,
            SheetStack sheets) {
        this.sheets = sheets;
        setId("inspector");
        search.setId("search");
        search.setPromptText("Search parameters");
        search.setAccessibleText("Search parameters");
        search.textProperty().addListener((property, before, now) -> sheets.filter(now));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                viewport.requestFocus();
            }
        });
        VBox head = new VBox(presetBar(bench, presets), search);
        head.getStyleClass().add("inspector-head");
        VBox.setVgrow(sheets, Priority.ALWAYS);
        getChildren().addAll(head, new ProblemCards(bench, art, code), sheets);

        bench.scene().addListener((property, before, now) -> search.clear());
        viewport.onFrame(sheets::showNotes);
    }

    void focusSheet() {
        sheets.focusFirstGroup();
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
