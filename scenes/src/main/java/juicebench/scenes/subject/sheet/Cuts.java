package juicebench.scenes.subject.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** Frames that are parts of a picture. */
public final class Cuts {
    private Cuts() {}

    /** The region with its margin round it, as an AtlasTexture shows it. */
    public static Sprite.Frame region(Sprite.Frame whole, Selection.Atlas atlas) {
        List<Double> region = atlas.region();
        List<Double> margin = atlas.margin();
        int width = side(region.get(2) > 0 ? region.get(2) : whole.width());
        int height = side(region.get(3) > 0 ? region.get(3) : whole.height());
        int outerWidth = side(width + margin.get(2));
        int outerHeight = side(height + margin.get(3));
        return new Sprite.Frame(
                outerWidth,
                outerHeight,
                layers -> whole.draw()
                        .apply(layers)
                        .placedIn(
                                width,
                                height,
                                -region.get(0).intValue(),
                                -region.get(1).intValue())
                        .placedIn(
                                outerWidth,
                                outerHeight,
                                margin.get(0).intValue(),
                                margin.get(1).intValue()));
    }

    public static Sprite.Frame region(Sprite.Frame whole, Box part) {
        return region(
                whole,
                new Selection.Atlas(
                        List.of(part.x(), part.y(), part.width(), part.height()), Selection.MARGIN.initial()));
    }

    /** Row by row. Pixels that are left over at the right and the bottom are in no cell. */
    static List<Sprite.Frame> cells(Bitmap sheet, Vec grid) throws BadValueException {
        int columns = (int) grid.x();
        int width = sheet.width() / columns;
        int height = sheet.height() / (int) grid.y();
        if (width == 0 || height == 0) {
            throw new BadValueException("is " + sheet.width() + " x " + sheet.height()
                    + " pixels, too few for a grid of " + columns + "x" + (int) grid.y());
        }
        return IntStream.range(0, columns * (int) grid.y())
                .mapToObj(cell -> new Sprite.Frame(width, height, layers -> cell(sheet, grid, cell)))
                .toList();
    }

    /** A sheet's last row is often only partly filled. */
    static int lastUsed(List<Sprite.Frame> cells) {
        int last = cells.size() - 1;
        while (last > 0 && isClear(cells.get(last).draw().apply(Set.of()))) {
            last--;
        }
        return last;
    }

    /** Where rows end early, each is an animation of its own. There are none if the frames run on from row to row. */
    static Map<String, List<Integer>> rows(Bitmap sheet, Vec grid) {
        int columns = (int) grid.x();
        List<Integer> used = IntStream.range(0, columns * (int) grid.y())
                .filter(cell -> !isClear(cell(sheet, grid, cell)))
                .boxed()
                .toList();
        Map<String, List<Integer>> rows = new LinkedHashMap<>();
        if (grid.y() > 1 && !used.isEmpty() && used.get(used.size() - 1) >= used.size()) {
            used.forEach(cell -> rows.merge(
                    "row" + (cell / columns + 1), List.of(cell, cell), (range, last) -> List.of(range.get(0), cell)));
        }
        return rows;
    }

    private static Bitmap cell(Bitmap sheet, Vec grid, int place) {
        int columns = (int) grid.x();
        int width = sheet.width() / columns;
        int height = sheet.height() / (int) grid.y();
        return sheet.part(place % columns * width, place / columns * height, width, height);
    }

    private static boolean isClear(Bitmap picture) {
        return IntStream.range(0, picture.height())
                .allMatch(y -> IntStream.range(0, picture.width()).allMatch(x -> picture.pixel(x, y) >>> 24 == 0));
    }

    private static int side(double pixels) {
        return (int) new Range(1, PictureFiles.LARGEST_SIDE).clamp(pixels);
    }
}
