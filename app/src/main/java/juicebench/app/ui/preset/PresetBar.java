package juicebench.app.ui.preset;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Over the sheet: the open preset, and what can be done with it. */
public final class PresetBar extends HBox {

    public PresetBar(OpenDocuments documents, Notices notices, PresetActions presets) {
        super(6);
        PresetMenu menu = new PresetMenu(documents, presets, new MenuItems(notices, this, false));
        MenuButton picker = Widgets.picker("preset", "Preset", menu::fillWithChoices);
        picker.setGraphic(new FontIcon(Feather.SLIDERS));
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setPrefWidth(0);

        HBox.setHgrow(picker, Priority.ALWAYS);

        Button save = new Button("Save");
        save.setId("save");
        save.setOnAction(event -> notices.attempt(presets::save));
        documents.watch(history -> history.draft().caption()).follow(picker::setText);
        documents
                .watch(history -> history.draft().isEdited())
                .follow(edited -> save.pseudoClassStateChanged(Styles.STATE_ACCENT, edited));

        MenuButton more = new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL));
        more.setId("preset-actions");
        more.setAccessibleText("More preset actions");
        more.getStyleClass().addAll(Styles.BUTTON_ICON, "no-arrow");
        more.getItems().setAll(menu.actions());
        getChildren().addAll(picker, save, more);
    }
}
