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
final class PlainPropertySheet extends PropertySheet {
    PlainPropertySheet() {
        setFocusTraversable(false);
        setPropertyEditorFactory(item -> ((Row<?>) item).editor());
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
        private List<Item> shown = List.of();

        GridSkin(PropertySheet sheet) {
            super(sheet);
            grid.getStyleClass().add("property-pane");
            fill();
            getChildren().add(grid);
            registerListChangeListener(sheet.getItems(), change -> fill());
        }

        /** Rows that are already in their place stay, and so are not styled again. */
        private void fill() {
            List<Item> items = getSkinnable().getItems();
            int kept = 0;
            while (kept < Math.min(shown.size(), items.size())
                    && shown.get(kept).equals(items.get(kept))) {
                kept++;
            }
            shown = List.copyOf(items);
            grid.getChildren().remove(2 * kept, grid.getChildren().size());
            for (Item item : items.subList(kept, items.size())) {
                Node editor =
                        getSkinnable().getPropertyEditorFactory().call(item).getEditor();
                GridPane.setHgrow(editor, Priority.ALWAYS);
                grid.addRow(grid.getChildren().size() / 2, ((Row<?>) item).editor().name, editor);
            }
        }
    }
}
