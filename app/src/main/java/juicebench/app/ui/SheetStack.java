package juicebench.app.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import juicebench.app.engine.LiveFrame;
import juicebench.app.preset.Draft;
import juicebench.app.preset.EditHistory;
import juicebench.app.ui.sheet.Sheet;
import juicebench.app.ui.sheet.SheetHost;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import org.jspecify.annotations.Nullable;

/** Each scene's sheet, with the open one's in front. The others are kept hidden, since styling a sheet is slow. */
final class SheetStack extends StackPane implements AutoCloseable {
    private static final Duration SETTLING = Duration.seconds(1);
    private static final Duration BETWEEN_ROWS = Duration.millis(30);

    private final Workbench bench;
    private final SheetHost host;
    private final Map<Scene, Sheet> sheets = new HashMap<>();
    private final PauseTransition preparing = new PauseTransition(SETTLING);
    private @Nullable Sheet front;
    private String wanted = "";

    SheetStack(Workbench bench, SheetHost host) {
        this.bench = bench;
        this.host = host;
        setMinHeight(0);
        setPrefHeight(0);
        bench.onChange(this::showOpenScene);
    }

    /** Makes the other built-in scenes' sheets before they are asked for, a row at a time so that the scene plays on. */
    void prepareAhead() {
        preparing.setOnFinished(event -> {
            // A row made while a tool is open would compare itself with another scene's values.
            if (bench.tool.get() == Tool.NONE && Catalogue.SCENES.stream().anyMatch(this::grow)) {
                preparing.setDuration(BETWEEN_ROWS);
                preparing.playFromStart();
            }
        });
        bench.tool.addListener((property, before, now) -> preparing.playFromStart());
        preparing.play();
    }

    void filter(String text) {
        wanted = text;
        Optional.ofNullable(front).ifPresent(sheet -> sheet.filter(text));
    }

    void focusFirstGroup() {
        Optional.ofNullable(front).ifPresent(Sheet::focusFirstGroup);
    }

    void showNotes(LiveFrame frame) {
        Optional.ofNullable(sheets.get(frame.shot().scene()))
                .ifPresent(sheet -> sheet.showNotes(frame.guides().notes()));
    }

    private void showOpenScene() {
        Scene scene = bench.scene().get();
        Sheet old = sheets.get(scene);
        Sheet sheet = old != null && old.fits(bench.tuning().current()) ? old : add(scene, () -> bench.tuning(scene));
        if (sheet != front) {
            if (front != null) {
                front.filter("");
                setShown(front, false);
            }
            if (old != null && old != sheet) {
                sheet.takeOverFrom(old);
                getChildren().remove(old);
            }
            sheet.filter(old == front ? wanted : "");
            setShown(sheet, true);
            front = sheet;
        }
        sheet.refresh();
    }

    /** Returns whether anything was left to make. */
    private boolean grow(Scene scene) {
        Sheet sheet = sheets.get(scene);
        if (sheet != null) {
            return sheet.addRow();
        }
        // The scene's draft is not read before its first visit: another window may still change it.
        EditHistory standIn = new EditHistory(Draft.opening(scene), bench.home(), () -> {});
        add(scene, () -> bench.hasRead(scene) ? bench.tuning(scene) : standIn);
        return true;
    }

    private Sheet add(Scene scene, Supplier<EditHistory> tuning) {
        Sheet sheet = new Sheet(tuning, host, new ToolsForSheet(bench));
        setShown(sheet, false);
        sheets.put(scene, sheet);
        getChildren().add(sheet);
        return sheet;
    }

    private static void setShown(Sheet sheet, boolean shown) {
        sheet.setVisible(shown);
        sheet.setManaged(shown);
    }

    @Override
    public void close() {
        preparing.stop();
    }
}
