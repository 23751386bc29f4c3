package juicebench.app.export.picture;

import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import juicebench.scenes.file.BadInputException;

/** Where frames of one size lie on a sheet, in rows. */
public record SpriteSheetLayout(int frames, int columns, int frameWidth, int frameHeight) {
    public static final int PADDING = 2;

    private static final int LARGEST_SIDE = 16_384;

    /** As near to a square as may be. */
    public static SpriteSheetLayout of(int frames, int width, int height) throws BadInputException {
        IntFunction<SpriteSheetLayout> inColumns = columns -> new SpriteSheetLayout(frames, columns, width, height);
        return IntStream.rangeClosed(1, frames)
                .mapToObj(inColumns)
                .filter(layout -> layout.longerSide() <= LARGEST_SIDE)
                .min(Comparator.comparingLong(SpriteSheetLayout::longerSide))
                .orElseThrow(() -> new BadInputException(
                        frames + " frames of " + width + " x " + height + " do not fit on a sheet of " + LARGEST_SIDE
                                + " x " + LARGEST_SIDE + ", which is the limit. Take fewer or smaller ones."));
    }

    public int width() {
        return columns * (frameWidth + 2 * PADDING);
    }

    public int height() {
        return rows() * (frameHeight + 2 * PADDING);
    }

    int left(int frame) {
        return frame % columns * (frameWidth + 2 * PADDING) + PADDING;
    }

    int top(int frame) {
        return frame / columns * (frameHeight + 2 * PADDING) + PADDING;
    }

    private int rows() {
        return (frames + columns - 1) / columns;
    }

    private long longerSide() {
        return Math.max((long) columns * (frameWidth + 2 * PADDING), (long) rows() * (frameHeight + 2 * PADDING));
    }
}
