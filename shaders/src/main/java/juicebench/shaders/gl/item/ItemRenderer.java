package juicebench.shaders.gl.item;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.ObjIntConsumer;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.FrameCache;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.DrawBudget;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Draws canvas items, and owns their textures and compiled shaders. Use and close it on the context's thread. */
public final class ItemRenderer implements AutoCloseable {
    // So that a shader which is left out of a few frames is not compiled again.
    private static final int SPARE_SHADERS = 4;

    /**
     * Where items go: one of the target's pixels covers {@code pixelSize} of theirs.
     *
     * @param clip in pixels of that size, from the screen's corner
     */
    private record Place(Target target, ScreenPart part, double pixelSize, Transform parent, Optional<Box> clip) {
        Place with(Transform otherParent, Optional<Box> otherClip) {
            return new Place(target, part, pixelSize, otherParent, otherClip);
        }

        /** From the screen's pixels to the target's. */
        Transform toTarget() {
            return Transform.scaling(1 / pixelSize)
                    .after(Transform.moving(-part.held().x(), -part.held().y()));
        }

        void bind() {
            Box held = part.held().times(1 / pixelSize);
            // Its corner is rounded first, or a part could round it the other way.
            clip.map(box -> new Box((int) box.x(), (int) box.y(), box.width(), box.height())
                            .moved(-Math.rint(held.x()), -Math.rint(held.y())))
                    .ifPresentOrElse(target::bind, target::bind);
        }
    }

    private final DrawBudget budget = new DrawBudget();
    private final SpriteBatch batch = new SpriteBatch(budget);
    private final SpriteCopies copies = new SpriteCopies();
    private final PictureTextures textures = new PictureTextures();
    private final FrameCache<GodotShader, CanvasShader> shaders = new FrameCache<>(SPARE_SHADERS, CanvasShader::close);
    private @Nullable Place place;
    private long shaderDraws;
    private int compilations;
    private Optional<ShaderException> runaway = Optional.empty();
    private boolean exact;
    private long screenReads;
    private boolean anyLeftOut;

    public CanvasItem item(Bitmap picture) {
        CanvasItem item = new CanvasItem(
                this,
                picture.width(),
                picture.height(),
                shaded -> shaded ? straight(picture) : textures.plain(picture));
        item.picture = picture;
        return item;
    }

    /** Of what has been drawn, and so is premultiplied. */
    public CanvasItem item(Texture drawn) {
        return new CanvasItem(this, drawn.width(), drawn.height(), shaded -> drawn);
    }

    /** With straight alpha. It lasts for this frame. */
    public Texture straight(Bitmap picture) {
        return textures.straight(picture);
    }

    /** Sends the items of {@code drawing} to a target, with no parent and no clip. */
    public void drawOn(Target target, Runnable drawing) {
        drawOn(target, ScreenPart.all(target.whole()), 1, drawing);
    }

    /** One of its pixels covers {@code pixelSize} of theirs. */
    public void drawOn(Target target, ScreenPart part, double pixelSize, Runnable drawing) {
        redirect(new Place(target, part, pixelSize, Transform.IDENTITY, Optional.empty()), drawing);
    }

    /** Keeps {@code drawing} within the upright box round {@code box}, and within any clip round this one. */
    public void clip(Box box, Runnable drawing) {
        Place outer = place();
        Box own = outer.parent().around(box).times(1 / outer.pixelSize());
        redirect(
                outer.with(
                        outer.parent(),
                        Optional.of(outer.clip().map(own::within).orElse(own))),
                drawing);
    }

    /** Runs {@code drawing}, and returns a box of whole pixels round its items that have no material. */
    public Box covering(Runnable drawing) {
        return batch.covering(drawing);
    }

    /** In the items' pixels. */
    public ScreenPart part() {
        return place().part();
    }

    /** How many of the items' pixels one of the target's covers, each way. */
    public double pixelSize() {
        return place().pixelSize();
    }

    /** Draws so many copies of the picture. {@code placing} is as for {@link SpriteCopies#gather}. */
    public void copies(Bitmap picture, int count, ObjIntConsumer<SpriteCopies> placing) {
        copies.gather(count, placing);
        if (place().parent().equals(Transform.IDENTITY)
                && part().isAll()
                && copies.suitProcessor(picture, place().pixelSize())) {
            item(copies.rasterised(picture, flush(), place().pixelSize()))
                    .scale(place().pixelSize())
                    .draw();
        } else {
            copies.drawEach(item(picture));
        }
    }

    /** Call it before drawing on the target in any other way. */
    public Target flush() {
        batch.flush();
        return place().target();
    }

    /** Frees what the frame did not use. Returns a loop in one of its shaders that would not end. */
    public Optional<ShaderException> endFrame() {
        budget.endFrame();
        // The whole frame comes next, and needs what was left out.
        if (!anyLeftOut) {
            textures.endFrame();
            shaders.endFrame();
        }
        anyLeftOut = false;
        Optional<ShaderException> found = runaway;
        runaway = Optional.empty();
        return found;
    }

    /** Later frames are searched for such a loop in every pixel, and not just in a few. */
    public void watchEveryPixel() {
        exact = true;
    }

    /** Whether {@link #watchEveryPixel} was called. */
    public boolean isExact() {
        return exact;
    }

    /** How many it has ever made. */
    public long drawCalls() {
        return batch.drawCalls() + shaderDraws;
    }

    /** How many of its items have ever read the screen. One that does is left out of a target that holds only a part. */
    public long screenReads() {
        return screenReads;
    }

    /** How many shaders it has ever compiled. */
    public int compilations() {
        return compilations;
    }

    void draw(CanvasItem item) {
        ItemMaterial material = item.material;
        if (material == null) {
            batch.add(item, item.texture(), place().parent());
            return;
        }

        if (material.shader().readsScreen()) {
            screenReads++;
            if (!part().isAll()) {
                anyLeftOut = true;
                return;
            }
        }
        Transform onScreen = place().parent().after(item.view == null ? item.transform() : item.view);
        // A file gets what OpenGL draws, which is nearest to the game.
        Optional<InstanceFiller> crowd = exact || item.instances == null
                ? Optional.empty()
                : InstanceFiller.of(
                        item,
                        material.shader(),
                        place().toTarget().after(onScreen).after(item.transform()));
        batch.flush();
        if (crowd.isPresent()) {
            CanvasItem layer = item(copies.rasteriserFor(place().target())
                            .paint(crowd.get().count(), crowd.get()::fill))
                    .at(part().held().x(), part().held().y())
                    .scale(place().pixelSize());
            batch.add(layer, layer.texture(), Transform.IDENTITY);
            // The next crowd fills the same texture.
            batch.flush();
            return;
        }
        CanvasShader compiled = shaders.get(material.shader(), shader -> {
            compilations++;
            return new CanvasShader(shader, budget, textures);
        });
        compiled.draw(place().target(), part(), item, onScreen, exact);
        runaway = runaway.or(compiled::runaway);
        shaderDraws++;
    }

    void draw(CanvasItem item, Mesh mesh) {
        batch.add(item, item.texture(), mesh, place().parent());
    }

    /** The items that {@code children} draws go through the transform. */
    public void nest(Transform local, Runnable children) {
        Place outer = place();
        place = outer.with(outer.parent().after(local), outer.clip());
        try {
            children.run();
        } finally {
            place = outer;
        }
    }

    private void redirect(Place inner, Runnable drawing) {
        Place outer = place;
        enter(inner);
        try {
            drawing.run();
        } finally {
            enter(outer);
        }
    }

    private void enter(@Nullable Place next) {
        batch.flush();
        place = next;
        if (next != null) {
            next.bind();
            batch.aim(next.part().held(), next.pixelSize());
        }
    }

    private Place place() {
        return requireNonNull(place, "No target is being drawn on");
    }

    @Override
    public void close() {
        textures.close();
        shaders.close();
        copies.close();
        batch.close();
    }
}
