package juicebench.scenes.subject.aseprite;

import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** What one layer has in one frame. {@code order} moves it by so many layers. */
record Cel(int layer, int x, int y, int opacity, int order, Content content) {
    /** Pixels as the file stores them. Linked cels share theirs. */
    sealed interface Content {
        int width();

        int height();

        /** Empty places give -1, so it is wider than a pixel. */
        long stored(int x, int y);
    }

    /** It stays packed until it is first drawn, since most frames of a large file never are. */
    static final class Raster implements Content {
        private final int width;
        private final int height;
        private final int depth;
        private IOConsumer<byte[]> source = target -> {};
        private volatile byte @Nullable [] unpacked;

        /** {@code depth} is in bytes. */
        Raster(int width, int height, int depth) {
            this.width = width;
            this.height = height;
            this.depth = depth;
        }

        long size() {
            return (long) width * height * depth;
        }

        /** {@code checked} fills an array of its size, and is known not to fail. */
        void takeFrom(IOConsumer<byte[]> checked) {
            source = checked;
        }

        private byte[] bytes() {
            byte[] bytes = unpacked;
            if (bytes == null) {
                bytes = new byte[(int) size()];
                Uncheck.accept(source, bytes);
                unpacked = bytes;
            }
            return bytes;
        }

        @Override
        public int width() {
            return width;
        }

        @Override
        public int height() {
            return height;
        }

        @Override
        public long stored(int x, int y) {
            byte[] bytes = bytes();
            int at = (y * width + x) * depth;
            long value = 0;
            for (int i = 0; i < depth; i++) {
                value |= (bytes[at + i] & 0xffL) << (8 * i);
            }
            return value;
        }
    }

    /** Its tiles stand one under the other. */
    record Tileset(Raster tiles, int tileHeight, boolean firstIsEmpty) {}

    /** Each mask picks its part of a tile's number. */
    record Tilemap(Raster map, Tileset set, long idMask, long flipX, long flipY, long swapAxes) implements Content {
        @Override
        public int width() {
            return map.width() * set.tiles().width();
        }

        @Override
        public int height() {
            return map.height() * set.tileHeight();
        }

        @Override
        public long stored(int x, int y) {
            int wide = set.tiles().width();
            int high = set.tileHeight();
            long tile = map.stored(x / wide, y / high);
            long id = tile & idMask;
            int across = (tile & flipX) == 0 ? x % wide : wide - 1 - x % wide;
            int down = (tile & flipY) == 0 ? y % high : high - 1 - y % high;
            int column = (tile & swapAxes) == 0 ? across : down;
            int row = (tile & swapAxes) == 0 ? down : across;
            boolean empty = (id == 0 && set.firstIsEmpty())
                    || (id + 1) * high > set.tiles().height()
                    || column >= wide
                    || row >= high;
            return empty ? -1 : set.tiles().stored(column, (int) id * high + row);
        }
    }
}
