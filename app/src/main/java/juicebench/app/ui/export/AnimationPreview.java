package juicebench.app.ui.export;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import juicebench.app.ui.widget.Images;
import juicebench.app.workspace.watch.Watched;
import juicebench.shaders.picture.Bitmap;

/** Plays a few frames round and round, over a chequerboard. */
final class AnimationPreview extends StackPane {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    private static final int CHECK = 10;

    private final Watched<Boolean> still;
    private final ImageView view = new ImageView();
    private final Timeline turning = new Timeline();

    /** While {@code still}, it holds the frame that it is on. */
    AnimationPreview(Watched<Boolean> still) {
        this.still = still;
        still.listen(this::turn);
        setId("export-preview");
        setAccessibleText("Preview");
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        ImageView board = new ImageView(Images.of(Bitmap.of(
                WIDTH, HEIGHT, (x, y) -> (x / CHECK + y / CHECK) % 2 == 0 ? 0x22808080 : 0x44808080)));
        getChildren().addAll(board, view);
        turning.setCycleCount(Animation.INDEFINITE);
    }

    void play(List<Bitmap> frames, double seconds) {
        clear();
        int zoom = Math.max(
                1,
                Math.min(WIDTH / frames.get(0).width(), HEIGHT / frames.get(0).height()));
        // One image for all, since JavaFX would hold each twice. For the same reason each is enlarged only when shown.
        WritableImage image =
                new WritableImage(frames.get(0).width() * zoom, frames.get(0).height() * zoom);
        IntConsumer show = index -> Images.fill(image, frames.get(index).enlarged(zoom));
        IntStream.range(0, frames.size())
                .mapToObj(i -> new KeyFrame(Duration.seconds(seconds * i / frames.size()), event -> show.accept(i)))
                .forEach(turning.getKeyFrames()::add);
        turning.getKeyFrames().add(new KeyFrame(Duration.seconds(seconds)));
        show.accept(still.get() ? frames.size() / 4 : 0);
        view.setImage(image);
        turn();
    }

    private void turn() {
        if (still.get() || turning.getKeyFrames().isEmpty()) {
            turning.stop();
        } else {
            turning.playFromStart();
        }
    }

    void clear() {
        turning.stop();
        turning.getKeyFrames().clear();
        view.setImage(null);
        setOpacity(1);
    }
}
