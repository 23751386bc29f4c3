package juicebench.app.export.picture;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PngWriter;

/**
 * Writes a sprite sheet's PNG, and holds only one row of its frames. A frame's edge pixels are repeated into its padding,
 * so that a filter reads nothing of its neighbours.
 */
public final class SheetPictureWriter implements FrameWriter {
    private static final int PADDING = SpriteSheetLayout.PADDING;

    private final SpriteSheetLayout layout;
    private final OutputStream out;
    private final PngWriter png;
    private final List<Bitmap> waiting = new ArrayList<>();

    public SheetPictureWriter(Path file, SpriteSheetLayout layout) throws IOException {
        this.layout = layout;
        out = new BufferedOutputStream(Files.newOutputStream(file));
        png = new PngWriter(out, layout.width(), layout.height());
    }

    @Override
    public void add(int index, Bitmap frame) throws IOException {
        waiting.add(frame);
        if (waiting.size() == layout.columns() || index == layout.frames() - 1) {
            writeWaiting();
        }
    }

    private void writeWaiting() throws IOException {
        int width = layout.frameWidth();
        int[] row = new int[layout.width()];
        for (int y = -PADDING; y < layout.frameHeight() + PADDING; y++) {
            int inFrame = Math.max(0, Math.min(layout.frameHeight() - 1, y));
            for (int column = 0; column < waiting.size(); column++) {
                int left = layout.left(column);
                waiting.get(column).readRow(inFrame, row, left);
                Arrays.fill(row, left - PADDING, left, row[left]);
                Arrays.fill(row, left + width, left + width + PADDING, row[left + width - 1]);
            }
            png.addRow(row);
        }
        waiting.clear();
    }

    @Override
    public void finish() throws IOException {
        png.finish();
        out.close();
    }

    @Override
    public void close() throws IOException {
        png.close();
        out.close();
    }
}
