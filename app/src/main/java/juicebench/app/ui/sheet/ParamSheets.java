package juicebench.app.ui.sheet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.sheet.editor.EditorHost;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.scenes.document.Scene;
import org.jspecify.annotations.Nullable;

/** Each scene's sheet, with the open one's in front. The others are kept hidden, since styling a sheet is slow. */
public final class ParamSheets extends StackPane {
    private final OpenDocuments documents;
    private final EditorHost host;
    private final RowTools tools;
    private final Map<Scene, ParamSheet> sheets = new HashMap<>();
    private @Nullable ParamSheet front;
    private String wanted = "";

    /** A game has any number of files. The oldest sheet goes when a new one is one too many. */
    public static final int MOST_KEPT = 16;

    public ParamSheets(
            OpenDocuments documents,
            OwnPictures pictures,
            Comparison comparison,
            VariationGrid grid,
            EditorHost host,
            SheetGroups groups) {
        this.documents = documents;
        this.host = host;
        setMinHeight(0);
        setPrefHeight(0);
        tools = new RowTools(comparison, grid, groups);
        Stream.of(documents.edits(), comparison.sideA(), grid.on, grid.choices(), groups.changes())
                .forEach(cause -> cause.listen(() -> showOpenScene(false)));
        pictures.changes().listen(() -> showOpenScene(true));
        showOpenScene(false);
    }

    public void filter(String text) {
        wanted = text;
        Optional.ofNullable(front).ifPresent(sheet -> sheet.filter(text));
    }

    public void showRow(String key) {
        Optional.ofNullable(front).ifPresent(sheet -> sheet.showRow(key));
    }

    public void focusFirstGroup() {
        Optional.ofNullable(front).ifPresent(ParamSheet::focusFirstGroup);
    }

    public void focusFirstRow() {
        Optional.ofNullable(front).ifPresent(ParamSheet::focusFirstRow);
    }

    private void showOpenScene(boolean picturesChanged) {
        Scene scene = documents.scene().get();
        ParamSheet old = sheets.get(scene);
        ParamSheet sheet = old != null && old.fits(documents.history()) ? old : add(scene);
        boolean switched = sheet != front;
        Optional<ParamSheet.Focus> focus = old == null || old == sheet ? Optional.empty() : old.focus();
        if (switched) {
            double offset = old == null ? 0 : old.offset();
            if (front != null) {
                front.filter("");
                setShown(front, false);
            }
            if (old != null && old != sheet) {
                sheet.takeOverFrom(old);
                getChildren().remove(old);
            }
            sheet.filter(old == front ? wanted : "");
            sheet.scrollTo(offset);
            setShown(sheet, true);
            front = sheet;
            if (sheets.size() > MOST_KEPT) {
                sheets.values().remove(getChildren().remove(0));
            }
        }
        sheet.refresh(picturesChanged || switched);
        focus.ifPresent(place -> {
            applyCss();
            layout();
            sheet.restore(place);
        });
    }

    private ParamSheet add(Scene scene) {
        ParamSheet sheet = new ParamSheet(documents.history(scene), host, tools);
        setShown(sheet, false);
        sheets.put(scene, sheet);
        getChildren().add(sheet);
        return sheet;
    }

    private static void setShown(ParamSheet sheet, boolean shown) {
        sheet.setVisible(shown);
        sheet.setManaged(shown);
    }
}
