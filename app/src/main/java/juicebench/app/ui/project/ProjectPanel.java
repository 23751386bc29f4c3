package juicebench.app.ui.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.project.OpenProject;
import juicebench.app.workspace.project.ProjectEntry;
import juicebench.app.workspace.project.Thumbnails;
import juicebench.app.workspace.watch.Settable;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The open project's files, by thumbnail and name. A click opens one, and a drag takes it to a picture slot. */
public final class ProjectPanel extends VBox {
    private static final int THUMBNAIL_SIDE = 40;
    private static final String ALL = "All";

    private final OpenProject project;
    private final Thumbnails thumbnails;
    private final OpenActions actions;
    private final TextField search = new TextField();
    private final ListView<ProjectEntry> list = new ListView<>();
    private final Label empty = Widgets.label("", "quiet");
    private final Settable<Optional<ProjectEntry.Kind>> kind = new Settable<>(Optional.empty());

    public ProjectPanel(OpenProject project, Thumbnails thumbnails, OpenActions actions) {
        this.project = project;
        this.thumbnails = thumbnails;
        this.actions = actions;
        setId("project");
        Widgets.shownWhen(project.root().map(Optional::isPresent), this);
        // Most starts have no project, and should not pay for its controls.
        project.root().follow(root -> {
            if (root.isPresent() && getChildren().isEmpty()) {
                build();
            }
        });
    }

    private void build() {
        Label name = Widgets.label("", "project-name");
        project.root().follow(root -> {
            name.setText(root.map(Path::getFileName).map(Path::toString).orElse(""));
            Widgets.explain(name, root.map(Path::toString).orElse(""));
            search.clear();
        });
        MenuButton kinds = Widgets.picker("project-kind", "Kind of file", items -> {});
        kinds.getItems()
                .setAll(Stream.concat(
                                Stream.of(Optional.<ProjectEntry.Kind>empty()),
                                Stream.of(ProjectEntry.Kind.values()).map(Optional::of))
                        .map(option -> Widgets.menuItem(titleOf(option), () -> kind.set(option)))
                        .toList());
        kinds.setMinWidth(USE_PREF_SIZE);
        kind.follow(now -> kinds.setText(titleOf(now)));
        search.setId("project-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search the project");
        search.setPrefWidth(0);
        search.textProperty().addListener((property, before, now) -> refill());
        search.setOnAction(event -> list.getItems().stream().findFirst().ifPresent(this::open));
        // A field would keep the arrow for its caret.
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                list.getSelectionModel().selectFirst();
                list.scrollTo(0);
                list.requestFocus();
                event.consume();
            }
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        list.setId("project-files");
        list.setAccessibleText("The project's files");
        list.setFixedCellSize(THUMBNAIL_SIDE + 8);
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new FileCell());
        list.setOnKeyPressed(
                event -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .filter(unused -> event.getCode() == KeyCode.ENTER)
                        .ifPresent(this::open));
        setVgrow(list, Priority.ALWAYS);
        VBox head = new VBox(
                new HBox(
                        name,
                        Widgets.spacer(),
                        Widgets.iconButton("close-project", Feather.X, "Close the project", project::close)),
                new HBox(4, search, kinds));
        head.getStyleClass().add("project-head");
        getChildren().addAll(head, list);
        kind.listen(this::refill);
        project.entries().follow(unused -> refill());
    }

    /** Gives the search the keyboard, or asks for a project if none is open. */
    public void find() {
        if (project.root().get().isEmpty()) {
            actions.chooseProject();
        }
        search.requestFocus();
        search.selectAll();
    }

    /** For when the user comes back from another program, which may have saved files. */
    public void refresh() {
        project.refresh();
        list.refresh();
    }

    private void refill() {
        empty.setText(project.entries().get().isEmpty() ? "Reading…" : "No file matches.");
        list.getItems()
                .setAll(project.entries().get().orElse(List.of()).stream()
                        .filter(entry ->
                                kind.get().map(entry.kind()::equals).orElse(true) && entry.matches(search.getText()))
                        .sorted(Comparator.comparing(entry -> !entry.name()
                                .toLowerCase(Locale.ROOT)
                                .startsWith(search.getText().strip().toLowerCase(Locale.ROOT))))
                        .toList());
    }

    private void open(ProjectEntry entry) {
        list.getSelectionModel().select(entry);
        actions.open(List.of(entry.file()));
    }

    private static String titleOf(Optional<ProjectEntry.Kind> kind) {
        return kind.map(one -> Spelling.title(one.name().toLowerCase(Locale.ROOT)))
                .orElse(ALL);
    }

    private final class FileCell extends ListCell<ProjectEntry> {
        private final ImageView picture = new ImageView();
        private final FontIcon icon = new FontIcon();
        private final Label name = new Label();
        private final Label folder = Widgets.label("", "quiet");
        private final HBox line;
        private volatile @Nullable ProjectEntry shown;

        FileCell() {
            picture.setFitWidth(THUMBNAIL_SIDE);
            picture.setFitHeight(THUMBNAIL_SIDE);
            icon.visibleProperty().bind(picture.imageProperty().isNull());
            StackPane mount = new StackPane(icon, picture);
            mount.getStyleClass().add("file-thumbnail");
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            line = new HBox(6, mount, new VBox(name, folder));
            line.getStyleClass().add("file-line");
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(shown)
                    .filter(unused -> event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY)
                    .ifPresent(ProjectPanel.this::open));
            setOnDragDetected(event -> Optional.ofNullable(shown)
                    .ifPresent(entry -> startDragAndDrop(TransferMode.COPY)
                            .setContent(Map.of(
                                    DataFormat.FILES, List.of(entry.dragged().toFile())))));
        }

        @Override
        protected void updateItem(@Nullable ProjectEntry entry, boolean isEmpty) {
            super.updateItem(entry, isEmpty);
            setGraphic(entry == null ? null : line);
            if (Objects.equals(entry, shown)) {
                return;
            }
            shown = entry;
            picture.setImage(null);
            if (entry != null) {
                name.setText(entry.name());
                folder.setText(entry.folder());
                setAccessibleText(entry.name());
                Widgets.explain(this, entry.file().toString());
                icon.setIconCode(
                        switch (entry.kind()) {
                            case SPRITES -> Feather.IMAGE;
                            case SCENES -> Feather.LAYERS;
                            case EMITTERS -> Feather.STAR;
                            case MATERIALS -> Feather.DROPLET;
                            case SHADERS -> Feather.CODE;
                        });
                thumbnails.request(
                        entry,
                        (int) Math.ceil(
                                THUMBNAIL_SIDE * list.getScene().getWindow().getOutputScaleX()),
                        () -> entry.equals(shown),
                        drawn -> {
                            if (entry.equals(shown)) {
                                picture.setImage(Images.of(drawn));
                            }
                        });
            }
        }
    }
}
