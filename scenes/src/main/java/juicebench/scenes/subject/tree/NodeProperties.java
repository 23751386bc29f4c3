package juicebench.scenes.subject.tree;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Type;

/** The properties that decide how a node is drawn, under Godot's names and with its defaults. */
public final class NodeProperties {
    private static final double FAR = 1e9;

    public static final PictureParam TEXTURE = in("Sprite", "texture", "The node's picture.")
            .picture(Stream.concat(
                            Stream.of(Art.NONE),
                            ShaderParams.FOR_SAMPLERS.stream().skip(1))
                    .toArray(Art[]::new))
            .forSampler();
    public static final ChoiceParam ANIMATION = in("Sprite", "animation", "The one that it shows when nothing plays.")
            .choice("default");
    public static final CountParam FRAME = whole(in("Sprite", "frame", "Counted from 0."), 0, 0, 1, 0);
    public static final ScalarParam PROGRESS =
            number(in("Sprite", "frame_progress", "How much of the frame's time has passed at the start."), 0, 0, 1);
    public static final ScalarParam SPEED = in(
                    "Sprite", "speed_scale", "How fast it plays. Below 0 it plays backwards.")
            .unit("x")
            .scalar(1)
            .slider(0, 4)
            .limits(-1000, 1000);
    public static final CountParam COLUMNS =
            whole(in("Sprite", "hframes", "The frames across the sheet.").label("Frames across"), 1, 1, 16, 1);
    public static final CountParam ROWS =
            whole(in("Sprite", "vframes", "The frames down the sheet.").label("Frames down"), 1, 1, 16, 1);
    public static final ToggleParam CENTRED = in("Sprite", "centered", "Whether its middle is at the node's origin.")
            .toggle(true);
    public static final VectorParam OFFSET = pair(
            in("Sprite", "offset", "Moves the picture from the node's origin.").unit("px"), 0, -64, 64);
    public static final ToggleParam FLIP_ACROSS =
            in("Sprite", "flip_h", "Mirrors it left to right.").toggle(false);
    public static final ToggleParam FLIP_DOWN =
            in("Sprite", "flip_v", "Turns it upside down.").toggle(false);
    public static final ToggleParam HAS_REGION = in(
                    "Sprite", "region_enabled", "Whether only a part of the picture is used.")
            .toggle(false);
    public static final TupleParam REGION = new TupleParam(
            in("Sprite", "region_rect", "That part: x, y, width and height."),
            List.of(0.0, 0.0, 0.0, 0.0),
            Type.VEC4,
            false,
            new Range(0, 256),
            new Range(-FAR, FAR));
    public static final ChoiceParam EXPAND = in("Sprite", "expand_mode", "How the picture decides the least size.")
            .numbered(
                    0,
                    "keep_size",
                    "ignore_size",
                    "fit_width",
                    "fit_width_proportional",
                    "fit_height",
                    "fit_height_proportional");
    public static final ChoiceParam STRETCH = in("Sprite", "stretch_mode", "How the picture fills the rectangle.")
            .numbered(
                    0,
                    "scale",
                    "tile",
                    "keep",
                    "keep_centered",
                    "keep_aspect",
                    "keep_aspect_centered",
                    "keep_aspect_covered");

    public static final TupleParam COLOUR = colour("color", "Its colour.");
    public static final ToggleParam VISIBLE =
            in("Look", "visible", "Whether it and its children are drawn.").toggle(true);
    public static final TupleParam MODULATE = colour("modulate", "Multiplies its colours, and its children's.");
    public static final TupleParam OWN_MODULATE = colour("self_modulate", "Multiplies its own colours alone.");
    public static final ChoiceParam FILTER = in("Look", "texture_filter", "How its picture is read between pixels.")
            .label("Filter")
            .numbered(
                    0,
                    "inherit",
                    "nearest",
                    "linear",
                    "nearest_mipmap",
                    "linear_mipmap",
                    "nearest_mipmap_anisotropic",
                    "linear_mipmap_anisotropic");
    public static final ChoiceParam REPEAT = in("Look", "texture_repeat", "What lies beyond its picture's edges.")
            .label("Repeat")
            .numbered(0, "inherit", "disabled", "enabled", "mirror");
    public static final ToggleParam PARENTS_MATERIAL = in(
                    "Look", "use_parent_material", "Whether it takes its parent's material in place of its own.")
            .label("Parent's material")
            .toggle(false);

    public static final VectorParam POSITION =
            pair(in("Transform", "position", "From its parent's origin.").unit("px"), 0, -200, 200);
    public static final ScalarParam ROTATION =
            number(in("Transform", "rotation", "Clockwise.").unit("rad"), 0, -Math.PI, Math.PI);
    public static final VectorParam SCALE = pair(in("Transform", "scale", "Below 0 it is mirrored."), 1, 0, 4);
    public static final ScalarParam SKEW =
            number(in("Transform", "skew", "Leans its y axis.").unit("rad"), 0, -1.5, 1.5);
    public static final VectorParam PIVOT = pair(
            in("Transform", "pivot_offset", "What it turns and scales about.").unit("px"), 0, 0, 200);

    /** Left, top, right and bottom. */
    public static final List<ScalarParam> ANCHORS = sides("anchor", "As a share of its parent.", 0, 1);

    public static final List<ScalarParam> EDGES = sides("offset", "From its anchor, in pixels.", -200, 200);
    public static final VectorParam LEAST_SIZE = pair(
            in("Layout", "custom_minimum_size", "It is never smaller.")
                    .label("Least size")
                    .unit("px"),
            0,
            0,
            200);
    public static final List<ChoiceParam> GROWTH = Stream.of("horizontal", "vertical")
            .map(axis -> in("Layout", "grow_" + axis, "Which way it grows to its least size.")
                    .numbered(1, "begin", "end", "both"))
            .toList();
    public static final ToggleParam CLIPS = in(
                    "Layout", "clip_contents", "Whether its children are cut off at its edges.")
            .toggle(false);

    public static final CountParam DEPTH =
            whole(in("Ordering", "z_index", "A higher one is drawn later."), 0, -10, 10, -4096);
    public static final ToggleParam RELATIVE_DEPTH = in(
                    "Ordering", "z_as_relative", "Whether its parent's z index is added.")
            .toggle(true);
    public static final ToggleParam BEHIND_PARENT = in(
                    "Ordering", "show_behind_parent", "Whether it is drawn before its parent.")
            .label("Behind parent")
            .toggle(false);
    public static final ToggleParam SORTS_BY_Y = in(
                    "Ordering", "y_sort_enabled", "Whether lower children are drawn later.")
            .label("Y sort")
            .toggle(false);
    public static final ToggleParam TOP_LEVEL = in(
                    "Ordering", "top_level", "Whether it ignores its parent's transform and colour.")
            .toggle(false);

    public static final VectorParam SHIFT =
            pair(in("Transform", "offset", "Moves all that it shows.").unit("px"), 0, -200, 200);
    public static final VectorParam ZOOM = pair(in("Transform", "zoom", "How much closer it looks."), 1, 0.1, 8);

    static final List<Param<?>> ITEM = List.of(VISIBLE, MODULATE, OWN_MODULATE, FILTER, REPEAT, PARENTS_MATERIAL);
    static final List<Param<?>> ORDERING = List.of(DEPTH, RELATIVE_DEPTH, BEHIND_PARENT, SORTS_BY_Y, TOP_LEVEL);
    static final List<Param<?>> OF_NODE_2D = joined(List.of(ITEM, List.of(POSITION, ROTATION, SCALE, SKEW), ORDERING));
    static final List<Param<?>> OF_CONTROL =
            joined(List.of(ITEM, ANCHORS, EDGES, GROWTH, List.of(LEAST_SIZE, CLIPS, ROTATION, SCALE, PIVOT), ORDERING));

    private NodeProperties() {}

    /** The part of a texture of this size that a Sprite2D shows. */
    public static Box frameIn(Vec size, Values values) {
        List<Double> sheet = values.get(HAS_REGION) ? values.get(REGION) : List.of(0.0, 0.0, size.x(), size.y());
        int columns = Math.max(1, values.get(COLUMNS));
        int rows = Math.max(1, values.get(ROWS));
        // Godot refuses a frame that the sheet does not have.
        int frame = values.get(FRAME) < (long) columns * rows ? values.get(FRAME) : 0;
        int row = frame / columns;
        return new Box(
                sheet.get(0) + frame % columns * sheet.get(2) / columns,
                sheet.get(1) + row * sheet.get(3) / rows,
                sheet.get(2) / columns,
                sheet.get(3) / rows);
    }

    /** How a node's picture is read. */
    public static Sampling sampling(ValueLookup values, Sampling inherited) {
        int filter = FILTER.numberIn(values);
        int repeat = REPEAT.numberIn(values);
        return new Sampling(
                filter == 0 ? inherited.linear() : filter % 2 == 0,
                filter == 0 ? inherited.mipmaps() : filter > 2,
                repeat == 0
                        ? inherited.edge()
                        : List.of(Sampling.Edge.CLAMP, Sampling.Edge.REPEAT, Sampling.Edge.MIRROR)
                                .get(repeat - 1));
    }

    public static List<Param<?>> joined(List<List<? extends Param<?>>> lists) {
        return lists.stream().<Param<?>>flatMap(List::stream).toList();
    }

    private static ParamInfo in(String group, String property, String help) {
        return Param.in(group, property).help(help);
    }

    private static ScalarParam number(ParamInfo info, double initial, double min, double max) {
        return info.scalar(initial).slider(min, max).limits(-FAR, FAR);
    }

    private static CountParam whole(ParamInfo info, int initial, int min, int max, int least) {
        return new CountParam(info, initial, new Range(min, max), new Range(least, least < 0 ? -least : 1 << 20));
    }

    private static VectorParam pair(ParamInfo info, double initial, double min, double max) {
        return info.vector(initial, initial).slider(min, max).limits(-FAR, FAR);
    }

    private static TupleParam colour(String property, String help) {
        return new TupleParam(
                in("Look", property, help),
                List.of(1.0, 1.0, 1.0, 1.0),
                Type.VEC4,
                true,
                Range.UNIT,
                new Range(-FAR, FAR));
    }

    private static List<ScalarParam> sides(String kind, String help, double min, double max) {
        return Stream.of("left", "top", "right", "bottom")
                .map(side -> number(in("Layout", kind + "_" + side, help), 0, min, max))
                .toList();
    }
}
