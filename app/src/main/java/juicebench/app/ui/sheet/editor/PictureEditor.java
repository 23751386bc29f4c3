package juicebench.app.ui.sheet.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import juicebench.app.engine.LivePictures;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.PictureParam;
import juicebench.shaders.picture.Bitmap;
import org.kordamp.ikonli.feather.Feather;

/** A preview, a menu of the built-in pictures, and a button for a file. A file can also be dropped on it. */
public final class PictureEditor extends HBox implements Editor<Art> {
    private static final int PREVIEW_SIDE = 22;
    // Drawn larger than it is shown, so that it is smooth on any screen.
    private static final int PREVIEW_PIXELS = 3 * PREVIEW_SIDE;
    private static final int PREVIEW_SHRINK = 8;

    private final EditorHost host;
    private final ImageView preview = new ImageView();
    private final MenuButton menu = new MenuButton();
    private List<Object> previewed = List.of();

    public PictureEditor(PictureParam param, Link<Art> link, EditorHost host) {
        super(4);
        this.host = host;
        getStyleClass().add("picture-editor");
        preview.setFitWidth(PREVIEW_SIDE);
        preview.setFitHeight(PREVIEW_SIDE);
        StackPane mount = new StackPane(preview);
        mount.getStyleClass().add("preview");
        menu.setGraphic(mount);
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
        Optional<Bitmap> loaded = state.flatMap(LivePictures.State::lastGood)
                .map(sprite -> sprite.orWhole(((Art.Own) art).selection()).at(0));
        if (!List.of(art, loaded).equals(previewed)) {
            previewed = List.of(art, loaded);
            preview.setImage(Images.of(
                    art instanceof Generated generated
                            ? generated.make(PREVIEW_SHRINK).resized(PREVIEW_PIXELS, PREVIEW_PIXELS)
                            : middleSquare(loaded.orElseGet(() -> Assets.builtIn(art)))));
        }
    }

    private static Bitmap middleSquare(Bitmap picture) {
        int side = Math.min(picture.width(), picture.height());
        return Bitmap.of(
                PREVIEW_PIXELS,
                PREVIEW_PIXELS,
                (x, y) -> picture.pixel(
                        (picture.width() - side) / 2 + x * side / PREVIEW_PIXELS,
                        (picture.height() - side) / 2 + y * side / PREVIEW_PIXELS));
    }
}
