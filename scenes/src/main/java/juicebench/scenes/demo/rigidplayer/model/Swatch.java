package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import java.util.Locale;
import juicebench.shaders.gl.Box;

/** The cells of the palette picture, in columns from the top. Presets store these names, and users' pictures rely on the order. */
public enum Swatch {
    SAND,
    GRAVEL,
    GRASS,
    LEAF,
    SOIL,
    CLAY,
    ROCK,
    CLOUD,
    BRICK,
    BRICK_DARK,
    MORTAR,
    CONCRETE,
    CONCRETE_DARK,
    WOOD,
    WOOD_LIGHT,
    WOOD_DARK,
    CRANE,
    CRANE_DARK,
    STEEL,
    IRON,
    CONE,
    WHITE,
    PAINT,
    GLASS,
    SKIN,
    CHEEK,
    EYE,
    JACKET,
    TROUSERS,
    CAP,
    PARCEL,
    SIGNAL;

    public static final int ROWS = 8;
    public static final int COLUMNS = 4;
    public static final List<Swatch> ALL = List.of(values());

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its place in the picture, in UV. */
    public Box cell() {
        int index = ALL.indexOf(this);
        int column = index / ROWS;
        return new Box((double) column / COLUMNS, (double) (index % ROWS) / ROWS, 1.0 / COLUMNS, 1.0 / ROWS);
    }
}
