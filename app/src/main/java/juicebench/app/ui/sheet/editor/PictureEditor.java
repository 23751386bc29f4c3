package juicebench.app.ui.sheet.editor;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.engine.LivePictures;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.PictureParam;
import org.kordamp.ikonli.feather.Feather;

/** A preview, a menu of the built-in pictures, and a button for a file. A file can also be dropped on it. */
public final class PictureEditor extends HBox implements Editor<Art> {

    private final EditorHost host;
    private final ArtPreview preview;
    private final MenuButton menu = new MenuButton();

    public PictureEditor(PictureParam param, Link<Art> link, EditorHost host) {
        super(4);
        this.host = host;
        getStyleClass().add("picture-editor");
        preview = new ArtPreview(host);
        menu.setGraphic(preview);
        menu.setAccessibleText(link.name());
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setPrefWidth(0);
        menu.getItems().addAll(Widgets.menuItem("Choose a file…", () -> host.choose(param)), new SeparatorMenuItem());
        // Any other generated picture comes only with a preset or a material, since Godot has no settings for it.
        param.builtIns().stream()
                .filter(art -> !(art instanceof Generated) || art instanceof GodotTexture)
                .forEach(art -> menu.getItems()
                        .add(Widgets.menuItem(
                                Spelling.title(art.name()), () -> link.edit().accept(art))));
        HBox.setHgrow(menu, Priority.ALWAYS);
        getChildren()
                .addAll(
                        menu,
                        Widgets.iconButton(
                                "choose",
                                Feather.FOLDER,
                                "Choose a file for " + link.name(),
                                () -> host.choose(param)));
        FileDrop.accept(this, file -> host.use(param, file));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Art art) {
        Optional<LivePictures.State> state =
                art instanceof Art.Own own ? Optional.of(host.stateOf(own.path())) : Optional.empty();
        menu.setText(state.isPresent() ? art.name() : Spelling.title(art.name()));
        menu.pseudoClassStateChanged(
                Styles.STATE_DANGER, state.flatMap(LivePictures.State::problem).isPresent());
        preview.show(art);
    }
}
