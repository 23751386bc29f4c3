package juicebench.app.ui;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The three ways into the workbench, at the right of the menu bar. */
final class ToolButtons extends HBox {
    final BooleanProperty comparing;
    final BooleanProperty varying;

    ToolButtons(Workbench bench, Inspection inspection) {
        getStyleClass().add("tool-buttons");
        comparing = switchFor(bench, Tool.COMPARE);
        varying = switchFor(bench, Tool.VARIATIONS);
        add("Compare", Feather.COLUMNS, "Play two tunings together", comparing);
        add("Variations", Feather.GRID, "Nine tunings round this one", varying);
        add("Inspect", Feather.SEARCH, "Zoom to pixels, show ghosts, take a screenshot", inspection.on);
    }

    private static BooleanProperty switchFor(Workbench bench, Tool tool) {
        BooleanProperty on = new SimpleBooleanProperty();
        bench.tool.addListener((property, before, now) -> on.set(now == tool));
        on.addListener((property, before, now) -> {
            if (now || bench.tool.get() == tool) {
                bench.tool.set(now ? tool : Tool.NONE);
            }
        });
        return on;
    }

    private void add(String name, Ikon icon, String help, BooleanProperty state) {
        ToggleButton button = new ToggleButton(name, new FontIcon(icon));
        button.setId(name.toLowerCase(Locale.ROOT));
        button.getStyleClass().add(Styles.FLAT);
        Widgets.explain(button, help);
        button.selectedProperty().bindBidirectional(state);
        getChildren().add(button);
    }
}
