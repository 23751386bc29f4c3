package juicebench.shaders.gl.item;

import java.util.List;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** A region of a picture, its transform and perhaps a material, as in Godot. Set it up by chaining, then {@link #draw} it; it can be changed and drawn again. */
public final class CanvasItem {
    /** Gives the picture as a shader reads it, or else as a plain sprite does. */
    @FunctionalInterface
    interface Source {
        Texture texture(boolean shaded);
    }

    private final ItemRenderer renderer;
    private final Source source;
    private @Nullable Texture texture;

    @Nullable
    ItemMaterial material;

    double seconds;
    Sampling sampling = Sampling.NEAREST;
    Box region;
    double x;
    double y;
    double pivotX;
    double pivotY;
    double scaleX = 1;
    double scaleY = 1;
    double shear;
    double degrees;
    int tint = 0xffffffff;
    int wash;
    double brightness = 1;

    @Nullable
    List<Double> modulate;

    List<Double> light = List.of(1.0, 1.0, 1.0, 1.0);

    @Nullable
    Box quad;

    @Nullable
    Transform view;

    @Nullable
    Instances instances;

    @Nullable
    Bitmap picture;

    private @Nullable Transform placing;

    CanvasItem(ItemRenderer renderer, int width, int height, Source source) {
        this.renderer = renderer;
        this.source = source;
        region = new Box(0, 0, width, height);
    }

    /** The part of the picture to draw, in its pixels. Beyond the picture, the sampling decides what is read. */
    public CanvasItem region(Box part) {
        region = part;
        return this;
    }

    public CanvasItem sampling(Sampling how) {
        sampling = how;
        return this;
    }

    /** Where the pivot goes, in its parent's pixels. */
    public CanvasItem at(double parentX, double parentY) {
        x = parentX;
        y = parentY;
        return this;
    }

    /** The point to place, turn and scale about, in the region's pixels. It starts at the top left. */
    public CanvasItem pivot(double regionX, double regionY) {
        pivotX = regionX;
        pivotY = regionY;
        return this;
    }

    public CanvasItem centred() {
        return pivot(region.width() / 2, region.height() / 2);
    }

    public CanvasItem scale(double factor) {
        return scale(factor, factor);
    }

    public CanvasItem scale(double across, double down) {
        scaleX = across;
        scaleY = down;
        return this;
    }

    /** Stretches the region over {@code box}. */
    public CanvasItem over(Box box) {
        scale(box.width() / region.width(), box.height() / region.height());
        return at(box.x() + pivotX * scaleX, box.y() + pivotY * scaleY);
    }

    /** Slides each row right by this many pixels for each of the region's pixels that it is below the pivot. */
    public CanvasItem shear(double pixelsPerRow) {
        shear = pixelsPerRow;
        return this;
    }

    public CanvasItem turn(double degreesClockwise) {
        degrees = degreesClockwise;
        return this;
    }

    /** Multiplies by 0xAARRGGBB. */
    public CanvasItem tint(int colour) {
        tint = colour;
        return this;
    }

    /** Mixes the colours towards 0xAARRGGBB by its alpha, and keeps the shape: haze, a flash, a silhouette. */
    public CanvasItem wash(int colour) {
        wash = colour;
        return this;
    }

    /** Multiplies the colours by a factor that may pass 1, as a light does. */
    public CanvasItem brighten(double factor) {
        brightness = factor;
        return this;
    }

    /** Draws it through a shader, with TIME at {@code time}. The tint is its modulate, VERTEX counts from the pivot, and the wash and the brightness do not apply. */
    public CanvasItem material(ItemMaterial shaded, double time) {
        material = shaded;
        seconds = time;
        texture = null;
        return this;
    }

    /**
     * Places an item with a material as a Godot node is placed.
     *
     * @param covered where the region goes, in the node's pixels. A side below 0 flips it.
     * @param model from there to the game's world
     * @param canvas from the world to the parent's pixels
     */
    public CanvasItem asNode(Box covered, Transform model, Transform canvas) {
        quad = covered;
        placing = model;
        view = canvas;
        return this;
    }

    /** For an item with a material, in place of the tint: red, green, blue and alpha, which may pass 1. {@code afterShader} multiplies the result, as a CanvasModulate does. */
    public CanvasItem modulate(List<Double> channels, List<Double> afterShader) {
        light = afterShader;
        modulate = channels;
        return this;
    }

    /** For an item that is placed {@link #asNode} and has a {@link #modulate}: draws it once for each of these. */
    public CanvasItem instances(Instances copies) {
        instances = copies;
        return this;
    }

    public void draw() {
        renderer.draw(this);
    }

    /** The items that {@code children} draws are placed from this one's pivot, and move, turn and scale with it. */
    public CanvasItem holding(Runnable children) {
        renderer.nest(transform(), children);
        return this;
    }

    /** Stretches the region evenly over the cells of {@code mesh}, which takes the place of its transform and its material. */
    public void draw(Mesh mesh) {
        renderer.draw(this, mesh);
    }

    /** From its pivot to its parent's pixels. */
    Transform transform() {
        return placing != null
                ? placing
                : Transform.turning(degrees, x, y).after(new Transform(scaleX, shear, 0, scaleY, 0, 0));
    }

    Texture texture() {
        if (texture == null) {
            texture = source.texture(material != null);
        }
        return texture;
    }
}
