package juicebench.scenes.canvas;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.FrameCache;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.gl.item.ItemRenderer;
import juicebench.shaders.gl.item.ScreenPart;
import juicebench.shaders.gl.item.SpriteCopies;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.gl.solid.SolidRenderer;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Draws one scene's frames, and owns every GL object that takes. Use and close it on the context's thread. */
public final class Canvas implements AutoCloseable {
    /** {@code number} tells apart those of one size in one frame. */
    private record Offscreen(int width, int height, int number) {}

    private final Set<Layer> layers;
    private final ItemRenderer items = new ItemRenderer();
    private final FrameCache<Offscreen, Target> offscreens = new FrameCache<>(0, Target::close);
    private Target frame = new Target(1, 1);
    private @Nullable SolidRenderer solidRenderer;
    private int drawCalls;
    private boolean needsWholeFrame;
    private Optional<ShaderException> runaway = Optional.empty();
    private double shrink = 1;
    private Function<SolidFrame, Optional<SolidFrame>> inPlaceOfSolids = Optional::of;

    public Canvas() {
        this(EnumSet.allOf(Layer.class));
    }

    public Canvas(Set<Layer> layers) {
        this.layers = layers;
        // Mesa's software renderer rounds a context's very first draw differently from all later ones.
        DrawLock.take(() -> paintFrame(
                ScreenPart.all(new Box(0, 0, 1, 1)), () -> item(Bitmap.EMPTY).draw()));
    }

    /** As {@link Bitmap#isOutsize}. */
    public static boolean isOutsize(Vec size) {
        return Bitmap.isOutsize((int) size.x(), (int) size.y());
    }

    /** Later frames get one pixel for each {@code factor} by {@code factor} of the scene's, which makes previews cheap. */
    public void shrinkBy(double factor) {
        shrink = factor;
    }

    /** What later frames have in 3D goes through {@code change}, which may also leave it out. */
    public void changeSolids(Function<SolidFrame, Optional<SolidFrame>> change) {
        inPlaceOfSolids = change;
    }

    /** Runs {@code drawing} on a transparent frame, which stays valid until the next call. */
    public Target paint(int width, int height, Runnable drawing) {
        return paint(ScreenPart.all(pixelsOf(new Vec(width, height)).times(shrink)), drawing);
    }

    /** The same for some of the {@link #pixelsOf} a frame. They are right unless that turns out to {@link #needsWholeFrame}. */
    public Target paintPart(Vec size, Box pixels, Runnable drawing) {
        return paint(new ScreenPart(new Box(0, 0, size.x(), size.y()), pixels.times(shrink)), drawing);
    }

    private Target paint(ScreenPart part, Runnable drawing) {
        Cancellation.check();
        DrawLock.take(() -> paintFrame(part, drawing));
        return frame;
    }

    /** Those that it draws for a frame of this size. */
    public Box pixelsOf(Vec size) {
        return new Box(0, 0, (int) Math.max(1, size.x() / shrink), (int) Math.max(1, size.y() / shrink));
    }

    private void paintFrame(ScreenPart part, Runnable drawing) {
        long readsBefore = items.screenReads();
        long callsBefore = items.drawCalls();
        drawCalls = 0;
        needsWholeFrame = false;
        Box pixels = part.held().times(1 / shrink);
        frame = Target.sized(frame, (int) Math.round(pixels.width()), (int) Math.round(pixels.height()));
        frame.clear();
        try {
            items.drawOn(frame, part, shrink, drawing);
        } finally {
            runaway = items.endFrame();
            offscreens.endFrame();
        }
        drawCalls += (int) (items.drawCalls() - callsBefore);
        needsWholeFrame |= items.screenReads() > readsBefore;
    }

    /** Whether the last frame read the screen or was in 3D, neither of which can be drawn in parts. */
    public boolean needsWholeFrame() {
        return needsWholeFrame;
    }

    /** How many draw calls the last frame took. */
    public int drawCalls() {
        return drawCalls;
    }

    /** How many shaders it has compiled so far. */
    public int compilations() {
        return items.compilations();
    }

    /** A loop of a shader in the last frame that would not end. */
    public Optional<ShaderException> runaway() {
        return runaway;
    }

    /** Later frames are searched for such a loop in every pixel, and not just in a few. */
    public void watchEveryPixel() {
        items.watchEveryPixel();
    }

    /** Whether its frames go into files, and not to the screen. */
    public boolean isExact() {
        return items.isExact();
    }

    /** All of what is being drawn on: the frame, or an offscreen picture. */
    public Box whole() {
        return items.part().screen();
    }

    /** The part of that which is kept. */
    public Box held() {
        return items.part().held();
    }

    /** How many of the scene's pixels one pixel of that covers, each way. */
    public double pixelSize() {
        return items.pixelSize();
    }

    /** Runs {@code drawing} unless its layer is left out. */
    public void on(Layer layer, Runnable drawing) {
        if (layers.contains(layer)) {
            drawing.run();
        }
    }

    /** It lasts for this frame. */
    public CanvasItem item(Bitmap picture) {
        return items.item(picture);
    }

    public CanvasItem item(Texture drawn) {
        return items.item(drawn);
    }

    /** An item with nothing to show, for {@link CanvasItem#holding} others. */
    public CanvasItem group() {
        return item(Bitmap.EMPTY);
    }

    /** The items that {@code drawing} draws go through the transform. */
    public void within(Transform transform, Runnable drawing) {
        items.nest(transform, drawing);
    }

    /** Draws so many copies of the picture. {@code placing} is as for {@link SpriteCopies#gather}. */
    public void copies(Bitmap picture, int count, ObjIntConsumer<SpriteCopies> placing) {
        items.copies(picture, count, placing);
    }

    /** Runs {@code drawing} on a transparent picture instead of the frame. The result lasts for this frame. */
    public Texture offscreen(int width, int height, Runnable drawing) {
        items.flush();
        int number = 0;
        while (offscreens.isInUse(new Offscreen(width, height, number))) {
            number++;
        }
        Target target = offscreens.get(new Offscreen(width, height, number), unused -> new Target(width, height));
        target.clear();
        items.drawOn(target, drawing);
        return target.texture();
    }

    /** As {@link ItemRenderer#covering}. */
    public Box covering(Runnable drawing) {
        return items.covering(drawing);
    }

    /** A part of any picture that has been drawn, through a shader, with TIME at {@code seconds}. The rest is clear. */
    public Texture pass(Texture source, Box part, Material material, double seconds) {
        return offscreen(
                source.width(),
                source.height(),
                () -> clip(
                        part.within(whole()),
                        item(source).centred().over(whole()).material(material, seconds)::draw));
    }

    /** Draws in 3D, over all that is there. */
    public void solids(SolidFrame solids) {
        inPlaceOfSolids.apply(solids).ifPresent(this::drawSolids);
    }

    private void drawSolids(SolidFrame solids) {
        needsWholeFrame = true;
        Target target = items.flush();
        if (solidRenderer == null) {
            solidRenderer = new SolidRenderer();
        }
        drawCalls += solidRenderer.draw(target, solids, items::straight);
    }

    /** Keeps {@code drawing} within {@code box}, and within any clip round this one. */
    public void clip(Box box, Runnable drawing) {
        items.clip(box, drawing);
    }

    /** For a last touch to what has been drawn. */
    public void finish(Consumer<Target> touch) {
        touch.accept(items.flush());
    }

    @Override
    public void close() {
        DrawLock.take(() -> {
            items.close();
            offscreens.close();
            Optional.ofNullable(solidRenderer).ifPresent(SolidRenderer::close);
            frame.close();
        });
    }
}
