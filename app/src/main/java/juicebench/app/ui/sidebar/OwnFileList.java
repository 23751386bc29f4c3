package juicebench.app.ui.sidebar;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.stack.SavedStacks;
import juicebench.app.workspace.watch.Signal;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Scene;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The user's saved stacks, and then the files that they have opened. */
final class OwnFileList extends ListView<OwnFileList.Entry> {
    static final double ROW_HEIGHT = 24;

    /** {@code item} is a stack's preset, or a file's scene. */
    record Entry(Object item, String name, String place, Ikon icon) {}

    private final OpenDocuments documents;
    private final SavedStacks stacks;
    private boolean following;

    OwnFileList(OpenDocuments documents, SavedStacks stacks, List<MenuItem> forFile, List<MenuItem> forStack) {
        this.documents = documents;
        this.stacks = stacks;
        setId("my-shaders");
        setAccessibleText("My files");
        setFixedCellSize(ROW_HEIGHT);
        setCellFactory(list -> new EntryCell());
        ContextMenu ofFile = new ContextMenu(forFile.toArray(MenuItem[]::new));
        ContextMenu ofStack = new ContextMenu(forStack.toArray(MenuItem[]::new));
        stacks.inFront().follow(stack -> setContextMenu(stack.isPresent() ? ofStack : ofFile));
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null && !following) {
                // Opening it can change the list, which must not happen in the middle of a selection.
                Platform.runLater(() -> open(now));
            }
        });
        Stream.<Signal>of(documents.listedFiles(), documents.scene(), stacks.all(), stacks.inFront())
                .forEach(cause -> cause.listen(this::relist));
        relist();
    }

    private void open(Entry entry) {
        if (entry.item() instanceof PresetRef stack) {
            stacks.open(stack);
        } else if (entry.item() instanceof Scene scene) {
            documents.open(scene);
        }
        relist();
    }

    private void relist() {
        List<Entry> all = Stream.concat(
                        stacks.all().get().stream()
                                .map(stack ->
                                        new Entry(stack, stack.name(), "Your stack " + stack.name(), Feather.ZAP)),
                        documents.listedFiles().get().stream()
                                .map(own -> new Entry(
                                        own, own.about().title(), own.file().toString(), iconOf(own))))
                .toList();
        Object open = stacks.inFront()
                .get()
                .map(Object.class::cast)
                .orElse(documents.scene().get());
        Optional<Entry> wanted =
                all.stream().filter(entry -> entry.item().equals(open)).findFirst();
        following = true;
        if (!all.equals(getItems())) {
            getSelectionModel().clearSelection();
            getItems().setAll(all);
        }
        setFocusTraversable(!all.isEmpty());
        if (wanted.isEmpty()) {
            getSelectionModel().clearSelection();
        } else if (!wanted.get().equals(getSelectionModel().getSelectedItem())) {
            getSelectionModel().select(wanted.get());
            scrollTo(wanted.get());
        }
        following = false;
    }

    private static Ikon iconOf(HasFile own) {
        return own instanceof HasNodes ? Feather.LAYERS : own instanceof HasShaders ? Feather.CODE : Feather.IMAGE;
    }

    private static final class EntryCell extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? null : entry.name());
            setGraphic(entry == null ? null : new FontIcon(entry.icon()));
            setTooltip(entry == null ? null : new Tooltip(entry.place()));
        }
    }
}
