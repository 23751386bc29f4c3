package juicebench.app.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.sheet.editor.ArtPreview;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.param.PictureParam;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** "Use my art", above the sheet: the scene's picture slots, in whichever groups their rows are. */
final class ArtButton extends MenuButton {
    private final OpenDocuments documents;
    private final ArtActions art;
    private final Consumer<PictureParam> showRow;

    ArtButton(OpenDocuments documents, ArtActions art, Consumer<PictureParam> showRow) {
        // An empty menu would never open.
        super("Use my art", new FontIcon(Feather.IMAGE), new MenuItem());
        this.documents = documents;
        this.art = art;
        this.showRow = showRow;
        setId("use-art");
        getStyleClass().add("picker");
        setMinWidth(USE_PREF_SIZE);
        Widgets.explain(this, "Puts your own picture, sheet or Aseprite file into the scene.");
        setOnShowing(event -> Widgets.refill(getItems(), this::fill));
        Widgets.shownWhen(art.hasSlots(), this);
    }

    /** For the keyboard, whose arrows then go through the slots. */
    void open() {
        requestFocus();
        show();
    }

    private void fill(List<MenuItem> menu) {
        menu.clear();
        List<PictureParam> subjects =
                documents.as(HasOwnArt.class).map(HasOwnArt::subjects).orElse(List.of());
        boolean afterSubject = false;
        for (PictureParam slot : art.slots()) {
            if (afterSubject && !subjects.contains(slot)) {
                menu.add(new SeparatorMenuItem());
            }
            afterSubject = subjects.contains(slot);
            menu.add(item(slot));
        }
        MenuItem hint = new MenuItem("Or drop a file on the scene");
        hint.setDisable(true);
        menu.addAll(List.of(new SeparatorMenuItem(), hint));
    }

    /** It shows the picture that would be replaced. The slot's row then comes into view, since that has the file's settings. */
    private MenuItem item(PictureParam slot) {
        MenuItem item = Widgets.menuItem(
                Spelling.label(slot, documents.current()) + "…",
                () -> art.askFor(slot).ifPresent(file -> {
                    art.use(slot, file);
                    showRow.accept(slot);
                }));
        item.setId("use-art-" + slot.key().replace('.', '-'));
        ArtPreview preview = new ArtPreview(art);
        preview.show(documents.current().get(slot));
        item.setGraphic(preview);
        return item;
    }
}
