package juicebench.app.ui.sheet.editor;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.widget.Images;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureMeasure;

/** A picture, the size of an icon. */
public final class ArtPreview extends StackPane {
    private static final int PREVIEW_SIDE = 22;
    // Drawn larger than it is shown, so that it is smooth on any screen.
    private static final int PREVIEW_PIXELS = 3 * PREVIEW_SIDE;
    private static final int PREVIEW_SHRINK = 8;
    // A large picture's pixels may be on disk, and its row is made anew each time that it comes into view.
    private static final PictureMeasure<CompletableFuture<Bitmap>> OF_LARGE =
            new PictureMeasure<>(picture -> CompletableFuture.supplyAsync(() -> inSquare(picture)));

    private final EditorHost host;
    private final ImageView view = new ImageView();
    private List<Object> previewed = List.of();

    public ArtPreview(EditorHost host) {
        this.host = host;
        view.setFitWidth(PREVIEW_SIDE);
        view.setFitHeight(PREVIEW_SIDE);
        getChildren().add(view);
        getStyleClass().add("art-preview");
    }

    public void show(Art art) {
        Optional<Bitmap> loaded = art instanceof Art.Own own
                ? host.stateOf(own.path())
                        .lastGood()
                        .map(sprite -> sprite.orWhole(own.selection()).at(0))
                : Optional.empty();
        List<Object> wanted = List.of(art, loaded);
        if (wanted.equals(previewed)) {
            return;
        }
        previewed = wanted;
        if (loaded.filter(Bitmap::isLarge).isPresent()) {
            view.setImage(null);
            var unused = OF_LARGE.of(loaded.get())
                    .thenAcceptAsync(
                            small -> view.setImage(wanted.equals(previewed) ? Images.of(small) : view.getImage()),
                            Platform::runLater);
        } else {
            view.setImage(Images.of(
                    art instanceof Generated generated
                            ? generated.make(PREVIEW_SHRINK).resized(PREVIEW_PIXELS, PREVIEW_PIXELS)
                            : inSquare(loaded.orElseGet(() -> Assets.builtIn(art)))));
        }
    }

    /** All of it, since a part is known by its outline. */
    private static Bitmap inSquare(Bitmap picture) {
        int side = Math.max(picture.width(), picture.height());
        return Bitmap.of(PREVIEW_PIXELS, PREVIEW_PIXELS, (x, y) -> {
            int across = (picture.width() - side) / 2 + x * side / PREVIEW_PIXELS;
            int down = (picture.height() - side) / 2 + y * side / PREVIEW_PIXELS;
            return across >= 0 && down >= 0 && across < picture.width() && down < picture.height()
                    ? picture.pixel(across, down)
                    : 0;
        });
    }
}
