package juicebench.app.export.picture;

import java.io.Closeable;
import java.io.IOException;
import juicebench.shaders.picture.Bitmap;

/** Takes a clip's frames in order, at their final size. */
public interface FrameWriter extends Closeable {
    void add(int index, Bitmap frame) throws IOException;

    /** After the last frame. An export that fails is closed without this. */
    default void finish() throws IOException {}

    @Override
    default void close() throws IOException {}
}
