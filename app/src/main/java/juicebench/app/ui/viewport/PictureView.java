package juicebench.app.ui.viewport;

import java.nio.IntBuffer;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import juicebench.app.engine.LiveFrame;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** Shows one playhead's frame, one of its pixels to one of the display's. */
final class PictureView extends ImageView {
    private @Nullable PixelBuffer<IntBuffer> shown;
    private Box pane = new Box(0, 0, 1, 1);
    private double share = 1;

    PictureView(int place) {
        setId("picture-" + place);
        setManaged(false);
        setSmooth(false);
        setMouseTransparent(true);
    }

    void show(LiveFrame.Picture picture) {
        PixelBuffer<IntBuffer> buffer = bufferFor(picture);
        buffer.updateBuffer(unused -> {
            buffer.getBuffer().put(0, picture.pixels(), 0, picture.width() * picture.height());
            return null;
        });
    }

    /** Covers {@code shareFromLeft} of the pane, with as much of the picture. */
    void cover(Box box, double shareFromLeft) {
        pane = box;
        share = shareFromLeft;
        relocate(pane.x(), pane.y());
        setFitHeight(pane.height());
        double whole = shown == null ? 1 : shown.getWidth();
        double columns = Math.max(1, Math.rint(whole * share));
        setFitWidth(pane.width() * columns / whole);
        setViewport(share == 1 || shown == null ? null : new Rectangle2D(0, 0, columns, shown.getHeight()));
    }

    /** The colour at a point of the viewport, if this covers it. */
    OptionalInt colourAt(Point2D point) {
        if (shown == null || !isVisible() || !getBoundsInParent().contains(point)) {
            return OptionalInt.empty();
        }
        int x = Math.min(shown.getWidth() - 1, (int) ((point.getX() - pane.x()) / pane.width() * shown.getWidth()));
        int y = Math.min(shown.getHeight() - 1, (int) ((point.getY() - pane.y()) / pane.height() * shown.getHeight()));
        return OptionalInt.of(0xff000000 | shown.getBuffer().get(y * shown.getWidth() + x));
    }

    private PixelBuffer<IntBuffer> bufferFor(LiveFrame.Picture picture) {
        PixelBuffer<IntBuffer> buffer = shown;
        if (buffer == null || buffer.getWidth() != picture.width() || buffer.getHeight() != picture.height()) {
            buffer = new PixelBuffer<>(
                    picture.width(),
                    picture.height(),
                    IntBuffer.allocate(picture.width() * picture.height()),
                    PixelFormat.getIntArgbPreInstance());
            shown = buffer;
            setImage(new WritableImage(buffer));
            cover(pane, share);
        }
        return buffer;
    }
}
