package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.shaders.picture.Bitmap;

/**
 * A palette picture, and a colour to paint over each of its swatches. A clear colour leaves a swatch as it is.
 *
 * @param colours in the order that they fill the picture: in columns, from the top
 * @param rows how many swatches make a column
 */
public record Swatches(PictureParam picture, List<ColourParam> colours, int rows) {
    public static final int UNCHANGED = 0;

    public int columns() {
        return colours.size() / rows;
    }

    public List<Integer> edits(ValueLookup values) {
        return colours.stream().map(values::get).toList();
    }

    /** The opaque colour of a swatch: the pixel at its middle, in a picture of any size, under its edit. */
    public int shown(int index, Bitmap palette, int edit) {
        int own = palette.pixel(
                (2 * (index / rows) + 1) * palette.width() / (2 * columns()),
                (2 * (index % rows) + 1) * palette.height() / (2 * rows));
        int cover = edit >>> 24;
        int mixed = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((((edit >> shift) & 0xff) * cover + ((own >> shift) & 0xff) * (255 - cover)) / 255) << shift;
        }
        return mixed;
    }
}
