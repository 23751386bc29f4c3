package juicebench.app.ui.sheet;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import javafx.scene.control.SkinBase;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;

/**
 * A PropertySheet that is only its names and editors. The stock skin also builds a tool bar, a search box and a scroll
 * pane, and styling those for every group made a scene slow to open.
 */
final class PlainSheet extends PropertySheet {
    PlainSheet(List<Row<?>> rows) {
        setFocusTraversable(false);
        setPropertyEditorFactory(item -> ((Row<?>) item).editor());
        getItems().setAll(rows);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new GridSkin(this);
    }

    @Override
    public @Nullable String getUserAgentStylesheet() {
        return null;
    }

    private static final class GridSkin extends SkinBase<PropertySheet> {
        private final GridPane grid = new GridPane();

        GridSkin(PropertySheet sheet) {
            super(sheet);
            grid.getStyleClass().add("property-pane");
            fill();
            getChildren().add(grid);
            registerListChangeListener(sheet.getItems(), change -> fill());
        }

        private void fill() {
            grid.getChildren().clear();
            for (Item item : getSkinnable().getItems()) {
                Node editor =
                        getSkinnable().getPropertyEditorFactory().call(item).getEditor();
                GridPane.setHgrow(editor, Priority.ALWAYS);
                grid.addRow(grid.getChildren().size() / 2, ((Row<?>) item).editor().name, editor);
            }
        }
    }
}
