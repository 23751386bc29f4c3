package juicebench.app.ui.compare;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import juicebench.app.ui.viewport.Inspection;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.watch.Settable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The three ways to look closer, at the right of the menu bar. */
public final class ToolButtons extends HBox {

    public ToolButtons(Comparison comparison, VariationGrid grid, Inspection inspection) {
        getStyleClass().add("tool-buttons");

        add("Compare", Feather.COLUMNS, "Play two tunings together", comparison.on);
        add("Variations", Feather.GRID, "Nine tunings round this one", grid.on);
        add("Inspect", Feather.SEARCH, "Zoom to pixels, show ghosts, take a screenshot", inspection.on);
    }

    private void add(String name, Ikon icon, String help, Settable<Boolean> state) {
        ToggleButton button = new ToggleButton(name, new FontIcon(icon));
        button.setId(name.toLowerCase(Locale.ROOT));
        button.getStyleClass().add(Styles.FLAT);
        Widgets.explain(button, help);
        getChildren().add(Widgets.linked(button, state));
    }
}
