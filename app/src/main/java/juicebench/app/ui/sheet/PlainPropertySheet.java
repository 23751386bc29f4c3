package juicebench.app.ui.sheet;

import javafx.beans.Observable;
import javafx.scene.control.Skin;
import javafx.scene.control.SkinBase;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;

/**
 * A PropertySheet that is only its names and editors. The stock skin makes every editor at once, and also a tool bar, a
 * search box and a scroll pane, and styling all those made a scene slow to open.
 */
final class PlainPropertySheet extends PropertySheet {
    final RowColumn column =
            new RowColumn(row -> getPropertyEditorFactory().call(row).getEditor());

    PlainPropertySheet() {
        setFocusTraversable(false);
        setPropertyEditorFactory(item -> ((Row<?>) item).editor());
        getItems()
                .addListener((Observable items) -> column.setRows(
                        getItems().stream().<Row<?>>map(item -> (Row<?>) item).toList()));
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new ColumnSkin(this);
    }

    @Override
    public @Nullable String getUserAgentStylesheet() {
        return null;
    }

    private static final class ColumnSkin extends SkinBase<PlainPropertySheet> {
        ColumnSkin(PlainPropertySheet sheet) {
            super(sheet);
            getChildren().add(sheet.column);
        }
    }
}
