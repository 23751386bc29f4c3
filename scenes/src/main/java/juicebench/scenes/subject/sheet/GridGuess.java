package juicebench.scenes.subject.sheet;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureMeasure;

/** Proposes how a picture is cut into frames. Where in doubt, it is one frame. */
final class GridGuess {
    static final PictureMeasure<Selection> CUT = new PictureMeasure<>(sheet -> {
        Vec grid = of(sheet);
        return Selection.WHOLE.withGrid(grid).withRanges(Cuts.rows(sheet, grid));
    });

    private static final int SMALLEST_CELL = 8;
    private static final int MOST_CELLS_ACROSS = 100;
    private static final int FAINTEST = 24;
    // Of the pixels on a line through the art, the share that a cut between frames may cross.
    private static final double MOST_CROSSED = 0.12;
    // How much of the first frames' outlines the frames after them must repeat.
    private static final double LEAST_LIKENESS = 0.5;
    private static final double MOST_OBLONG = 2.5;
    private static final double MOST_FILLED = 0.98;

    /** By line: how many pixels are visible, and how many of those touch one in the line before. */
    private static final class Profile {
        final int[] filled;
        final int[] joined;

        Profile(int lines) {
            filled = new int[lines];
            joined = new int[lines];
        }

        /** Each way of cutting it that passes between the art, the finest first. */
        List<Integer> cuts() {
            return IntStream.iterate(
                            Math.min(MOST_CELLS_ACROSS, Math.max(1, filled.length / SMALLEST_CELL)),
                            count -> count > 0,
                            count -> count - 1)
                    .filter(count -> filled.length % count == 0 && passesBetween(count))
                    .boxed()
                    .toList();
        }

        private boolean passesBetween(int count) {
            int side = filled.length / count;
            double usual =
                    IntStream.of(filled).filter(pixels -> pixels > 0).average().orElse(0);
            long used = IntStream.range(0, count)
                    .filter(cell -> Arrays.stream(filled, cell * side, (cell + 1) * side)
                                    .sum()
                            > 0)
                    .count();
            return count == 1
                    || (used > 0.7 * count
                            && IntStream.range(1, count)
                                            .map(cell -> joined[cell * side])
                                            .average()
                                            .orElse(0)
                                    <= MOST_CROSSED * usual);
        }
    }

    private GridGuess() {}

    private static Vec of(Bitmap sheet) {
        Profile across = new Profile(sheet.width());
        Profile down = new Profile(sheet.height());
        int[] row = new int[sheet.width()];
        int[] above = new int[row.length];
        for (int y = 0; y < sheet.height(); y++) {
            System.arraycopy(row, 0, above, 0, row.length);
            sheet.readRow(y, row, 0);
            for (int x = 0; x < row.length; x++) {
                if (shows(row[x])) {
                    across.filled[x]++;
                    down.filled[y]++;
                    across.joined[x] += x > 0 && shows(row[x - 1]) ? 1 : 0;
                    down.joined[y] += shows(above[x]) ? 1 : 0;
                }
            }
        }
        List<Integer> rows = down.cuts();
        return across.cuts().stream()
                .flatMap(columns -> rows.stream().map(count -> new Vec(columns, count)))
                .filter(grid -> new Range(1 / MOST_OBLONG, MOST_OBLONG)
                        .contains(sheet.width() / grid.x() / (sheet.height() / grid.y())))
                // Many a lone icon has a gap down its middle.
                .filter(grid -> grid.x() * grid.y() > 2
                        || (grid.x() > 1
                                ? sheet.width() >= 1.5 * sheet.height()
                                : sheet.height() >= 1.5 * sheet.width()))
                .sorted(Comparator.comparingDouble(grid -> -grid.x() * grid.y()))
                .filter(grid -> likeness(sheet, (int) grid.x(), (int) grid.y(), false) >= LEAST_LIKENESS)
                .findFirst()
                .or(() -> strip(sheet, across))
                .orElse(Selection.WHOLE.grid());
    }

    /** A row of squares may have art that touches, but then its frames have to be alike in colour too. */
    private static Optional<Vec> strip(Bitmap sheet, Profile across) {
        int count = sheet.width() / sheet.height();
        boolean fits = sheet.width() % sheet.height() == 0
                && sheet.height() >= SMALLEST_CELL
                && new Range(3, MOST_CELLS_ACROSS).contains(count);
        boolean isCutOut = IntStream.of(across.filled).sum() < MOST_FILLED * sheet.width() * sheet.height();
        return Optional.of(new Vec(count, 1))
                .filter(unused -> fits && isCutOut && likeness(sheet, count, 1, true) >= LEAST_LIKENESS);
    }

    /** The median of how much each cell's shape overlaps the next one's. */
    private static double likeness(Bitmap sheet, int columns, int rows, boolean byColour) {
        int width = sheet.width() / columns;
        int height = sheet.height() / rows;
        double[] overlaps = IntStream.range(1, columns * rows)
                .mapToDouble(cell -> {
                    int both = 0;
                    int one = 0;
                    int other = 0;
                    Bitmap last =
                            sheet.part((cell - 1) % columns * width, (cell - 1) / columns * height, width, height);
                    Bitmap next = sheet.part(cell % columns * width, cell / columns * height, width, height);
                    for (int y = 0; y < height; y++) {
                        int[] earlier = last.row(y);
                        int[] own = next.row(y);
                        for (int x = 0; x < width; x++) {
                            boolean before = shows(earlier[x]);
                            boolean now = shows(own[x]);
                            both += before && now && (!byColour || earlier[x] == own[x]) ? 1 : 0;
                            one += before ? 1 : 0;
                            other += now ? 1 : 0;
                        }
                    }
                    return (double) both / Math.min(one, other);
                })
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return overlaps.length == 0 ? 0 : overlaps[overlaps.length / 2];
    }

    private static boolean shows(int colour) {
        return colour >>> 24 >= FAINTEST;
    }
}
