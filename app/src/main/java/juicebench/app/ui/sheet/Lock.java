package juicebench.app.ui.sheet;

import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.widget.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Keeps some parameters out of the Variations grid. It shows only while that is open. */
final class Lock extends StackPane {
    private final ToggleButton button;
    private final FontIcon icon = new FontIcon(Feather.UNLOCK);
    private final List<String> keys;
    private final RowTools tools;

    Lock(String name, List<String> keys, RowTools tools) {
        this.keys = keys;
        this.tools = tools;
        button = Widgets.iconToggle("lock", Feather.UNLOCK, "Lock " + name + " against variations");
        button.setGraphic(icon);
        button.setOnAction(event -> tools.grid().setLocked(keys, button.isSelected()));
        managedProperty().bind(visibleProperty());
        getChildren().add(button);
    }

    void refresh() {
        setVisible(keys.stream().anyMatch(tools.grid()::canLock));
        button.setSelected(keys.stream().allMatch(tools.grid()::isLocked));
        icon.setIconCode(button.isSelected() ? Feather.LOCK : Feather.UNLOCK);
    }
}
