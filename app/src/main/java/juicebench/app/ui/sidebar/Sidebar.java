package juicebench.app.ui.sidebar;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.code.ShaderActions;
import juicebench.app.ui.code.ShaderMenu;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.ability.HasFile;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The scenes, and under them the user's files, for which the thumbnails make room. */
public final class Sidebar extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final double HEADING_HEIGHT = 36;
    private static final int MOST_ROWS_TO_FIT = 10;

    private final SceneList scenes;
    private final ListView<HasFile> own = new ListView<>();

    public Sidebar(OpenDocuments documents, Playback playback, Notices notices, ShaderActions shaders) {
        setId("sidebar");
        scenes = new SceneList(documents, playback);
        ShaderMenu menu = new ShaderMenu(documents, shaders, new MenuItems(notices, this, false));
        MenuButton add = new MenuButton("My files", new FontIcon(Feather.PLUS));
        add.setId("add-shader");
        add.setAccessibleText("Add a file");
        Widgets.explain(
                add,
                "Open a sprite, a scene, a shader or a project, or start a shader. You can also drop one on the window.");
        add.getStyleClass().addAll("picker", "no-arrow");
        add.setMaxWidth(Double.MAX_VALUE);
        add.getItems().setAll(menu.adding());
        own.setId("my-shaders");
        own.setAccessibleText("My files");
        own.setFixedCellSize(ROW_HEIGHT);
        own.setMinHeight(0);
        own.setPrefHeight(0);
        own.setCellFactory(list -> new ShaderCell());
        own.setContextMenu(new ContextMenu(menu.forTheOpenOne().toArray(MenuItem[]::new)));
        own.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, now) -> Optional.ofNullable(now).ifPresent(documents::open));
        setVgrow(own, Priority.ALWAYS);
        getChildren().addAll(scenes, add, own);
        setMinHeight(0);
        heightProperty().addListener((property, before, now) -> share());
        Runnable relist = () ->
                list(documents.listedFiles().get(), documents.scene().get().as(HasFile.class));
        documents.listedFiles().listen(relist);
        documents.scene().listen(relist);
        relist.run();
    }

    private void list(List<HasFile> all, Optional<HasFile> open) {
        if (!all.equals(own.getItems())) {
            own.getSelectionModel().clearSelection();
            own.getItems().setAll(all);
            share();
        }
        own.setFocusTraversable(!all.isEmpty());
        if (open.filter(all::contains).isEmpty()) {
            own.getSelectionModel().clearSelection();
        } else if (!open.get().equals(own.getSelectionModel().getSelectedItem())) {
            own.getSelectionModel().select(open.get());
            own.scrollTo(open.get());
        }
    }

    private void share() {
        scenes.fitInto(getHeight()
                - HEADING_HEIGHT
                - ROW_HEIGHT * Math.min(own.getItems().size(), MOST_ROWS_TO_FIT));
    }

    private static final class ShaderCell extends ListCell<HasFile> {
        @Override
        protected void updateItem(@Nullable HasFile scene, boolean empty) {
            super.updateItem(scene, empty);
            setText(scene == null ? null : scene.about().title());
            setTooltip(scene == null ? null : new Tooltip(scene.file().toString()));
        }
    }
}
