package juicebench.app.ui.sidebar;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import juicebench.app.ui.code.ShaderActions;
import juicebench.app.ui.code.ShaderMenu;
import juicebench.app.ui.preset.PresetActions;
import juicebench.app.ui.preset.PresetMenu;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.stack.SavedStacks;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The scenes, the user's files and their project. The thumbnails make room for the files. The project has a column of its
 * own, unless the scene would then be too narrow.
 */
public final class Sidebar extends Region {
    private static final double WIDTH = 130;
    private static final double PROJECT_WIDTH = 200;
    private static final double SHARED_WIDTH = 230;
    private static final PseudoClass SHARED = PseudoClass.getPseudoClass("shared");
    private static final double WINDOW_FOR_TWO_COLUMNS = 1280;
    private static final double HEADING_HEIGHT = 30;
    private static final double LIST_PADDING = 6;
    private static final int FEWEST_ROWS_TO_FIT = 4;
    private static final int MOST_ROWS_TO_FIT = 10;
    private static final double SHARE_FOR_FILES = 0.3;

    private final SceneList scenes;
    private final MenuButton add = new MenuButton("My files", new FontIcon(Feather.PLUS));
    private final OwnFileList own;
    private final Region project;
    private final ObservableValue<Number> windowWidth = sceneProperty().flatMap(javafx.scene.Scene::widthProperty);

    public Sidebar(
            OpenDocuments documents,
            SavedStacks stacks,
            Playback playback,
            ShaderActions shaders,
            PresetActions presets,
            Region project) {
        this.project = project;
        setId("sidebar");
        scenes = new SceneList(documents, playback);
        MenuItems items = new MenuItems(shaders.files().notices(), this, false);
        ShaderMenu menu = new ShaderMenu(documents, shaders, items);
        add.setId("add-shader");
        add.setAccessibleText("Add a file");
        Widgets.explain(
                add,
                "Open a sprite, a scene, a shader or a project, or start a shader. You can also drop one on the window.");
        add.getStyleClass().addAll("picker", "no-arrow");
        add.getItems().setAll(menu.adding());
        own = new OwnFileList(
                documents, stacks, menu.forTheOpenOne(), new PresetMenu(documents, presets, items).actions());
        getChildren().addAll(scenes, add, own, project);
        setMinSize(USE_PREF_SIZE, 0);
        setPrefHeight(0);
        Stream.<Observable>of(own.getItems(), project.visibleProperty())
                .forEach(cause -> cause.addListener(unused -> requestLayout()));
        windowWidth.addListener((property, before, now) -> requestLayout());
    }

    private boolean sharesColumn() {
        return project.isVisible()
                && requireNonNullElse(windowWidth.getValue(), 0).doubleValue() < WINDOW_FOR_TWO_COLUMNS;
    }

    @Override
    protected double computePrefWidth(double height) {
        return sharesColumn() ? SHARED_WIDTH : WIDTH + (project.isVisible() ? PROJECT_WIDTH : 0);
    }

    @Override
    protected void layoutChildren() {
        boolean shared = sharesColumn();
        pseudoClassStateChanged(SHARED, shared);
        // Less the line at its right.
        double width = (shared ? SHARED_WIDTH : WIDTH) - 1;
        double room = getHeight() - HEADING_HEIGHT;
        double top = shared
                ? scenes.fitTwoColumns()
                : scenes.fitInto(room - heightOf(MOST_ROWS_TO_FIT), room - heightOf(FEWEST_ROWS_TO_FIT));
        double files = shared ? heightOf((int) (SHARE_FOR_FILES * (room - top) / OwnFileList.ROW_HEIGHT)) : room - top;
        scenes.resizeRelocate(0, 0, width, top);
        add.resizeRelocate(0, top, width, HEADING_HEIGHT);
        own.resizeRelocate(0, top + HEADING_HEIGHT, width, files);
        double end = shared ? top + HEADING_HEIGHT + files : 0;
        project.resizeRelocate(shared ? 0 : WIDTH - 1, end, shared ? width : PROJECT_WIDTH, getHeight() - end);
    }

    /** Of the list of files, with at most so many rows in view. */
    private double heightOf(int mostRows) {
        int rows = Math.min(own.getItems().size(), mostRows);
        return rows == 0 ? 0 : rows * OwnFileList.ROW_HEIGHT + LIST_PADDING;
    }
}
