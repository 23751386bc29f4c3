package juicebench.shaders.gl;

/** A picture and how to place it. Set it up by chaining, then {@link #draw} it; it can be changed and drawn again. */
public final class CanvasItem {
    private final SpriteBatch batch;
    final Texture texture;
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

    CanvasItem(SpriteBatch batch, Texture texture) {
        this.batch = batch;
        this.texture = texture;
        region = new Box(0, 0, texture.width(), texture.height());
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

    /** Where the pivot goes, in the target's pixels. */
    public CanvasItem at(double targetX, double targetY) {
        x = targetX;
        y = targetY;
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
        return pivot(0, 0).at(box.x(), box.y()).scale(box.width() / region.width(), box.height() / region.height());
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

    public void draw() {
        batch.add(this);
    }

    /** Stretches the region evenly over the cells of {@code mesh}, which takes the place of all other placing. */
    public void draw(Mesh mesh) {
        batch.add(this, mesh);
    }
}
