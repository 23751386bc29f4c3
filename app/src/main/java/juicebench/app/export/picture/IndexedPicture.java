package juicebench.app.export.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import juicebench.app.export.clip.Extent;

/** A picture of at most 256 colours, at a byte for each pixel. */
final class IndexedPicture {
    private final int width;
    private final byte[] indices;
    private final int[] table = new int[GifColours.MOST];
    private final Map<Integer, Integer> places = new HashMap<>();

    private IndexedPicture(int width, int height) {
        this.width = width;
        indices = new byte[width * height];
    }

    /** Empty if there are too many colours. With {@code reservesClear}, clear is the first even if no pixel has it. */
    static Optional<IndexedPicture> of(Extent part, IntBinaryOperator colourAt, boolean reservesClear) {
        IndexedPicture picture = new IndexedPicture(part.width(), part.height());
        if (reservesClear) {
            picture.placeOf(0);
        }
        int place = -1;
        for (int y = 0, at = 0; y < part.height(); y++) {
            for (int x = 0; x < part.width(); x++) {
                int colour = colourAt.applyAsInt(part.left() + x, part.top() + y);
                place = place >= 0 && picture.table[place] == colour ? place : picture.placeOf(colour);
                if (place < 0) {
                    return Optional.empty();
                }
                picture.indices[at++] = (byte) place;
            }
        }
        return Optional.of(picture);
    }

    /** -1 if the table is full. */
    private int placeOf(int colour) {
        if (!places.containsKey(colour) && places.size() < table.length) {
            table[places.size()] = colour;
            places.put(colour, places.size());
        }
        return places.getOrDefault(colour, -1);
    }

    /** It shares the pixels. */
    BufferedImage toImage() {
        IndexColorModel model =
                new IndexColorModel(8, table.length, table, 0, false, places.getOrDefault(0, -1), DataBuffer.TYPE_BYTE);
        WritableRaster raster = Raster.createInterleavedRaster(
                new DataBufferByte(indices, indices.length),
                width,
                indices.length / width,
                width,
                1,
                new int[] {0},
                null);
        return new BufferedImage(model, raster, false, null);
    }
}
