package juicebench.scenes.canvas;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.CanvasItem;
import juicebench.shaders.gl.CanvasShader;
import juicebench.shaders.gl.SpriteBatch;
import juicebench.shaders.gl.SpriteCopies;
import juicebench.shaders.gl.SpriteNode;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.gl.solid.SolidFrame;
import juicebench.shaders.gl.solid.SolidRenderer;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Draws one scene's frames, and owns every GL object that takes. Use and close it on the context's thread. */
public final class Canvas implements AutoCloseable {
    /** A texture holds how it is read, so each sampler has its own. With no {@code sampler}, it is for sprites. */
    private record Upload(Bitmap picture, Optional<Type> sampler, String reader) {}

    private final Set<Layer> layers;
    private final SpriteBatch batch = new SpriteBatch();
    private final SpriteCopies copies = new SpriteCopies();
    private final Map<Upload, Texture> textures = new HashMap<>();
    private final Set<Upload> usedThisFrame = new HashSet<>();
    private final Map<String, Target> sheets = new HashMap<>();
    private final Map<GodotShader, CanvasShader> shaders = new HashMap<>();
    private Target frame = new Target(1, 1);
    private Target target = frame;
    private @Nullable SolidRenderer renderer;
    private long shaderDraws;
    private int drawCalls;
    private Optional<ShaderException> runaway = Optional.empty();
    private boolean exact;
    private double shrink = 1;

    public Canvas() {
        this(EnumSet.allOf(Layer.class));
    }

    public Canvas(Set<Layer> layers) {
        this.layers = layers;
        // Mesa's software renderer rounds a context's very first draw differently from all later ones.
        paint(1, 1, () -> item(Bitmap.EMPTY).draw());
    }

    /** Later frames get one pixel for each {@code factor} by {@code factor} of the scene's, which makes previews cheap. */
    public void shrinkBy(double factor) {
        shrink = factor;
    }

    /** Runs {@code drawing} on a transparent frame, which stays valid until the next call. */
    public Target paint(int width, int height, Runnable drawing) {
        DrawLock.take(() -> paintFrame(width, height, drawing));
        return frame;
    }

    private void paintFrame(int width, int height, Runnable drawing) {
        long callsBefore = batch.drawCalls() + shaderDraws;
        frame = Target.sized(frame, (int) Math.max(1, width / shrink), (int) Math.max(1, height / shrink));
        frame.clear();
        runaway = Optional.empty();
        aim(frame);
        drawing.run();
        batch.flush();
        drawCalls = (int) (batch.drawCalls() + shaderDraws - callsBefore);

        for (Upload cached : List.copyOf(textures.keySet())) {
            if (!usedThisFrame.contains(cached)) {
                requireNonNull(textures.remove(cached)).close();
            }
        }
        usedThisFrame.clear();
    }

    /** How many draw calls the last frame took. */
    public int drawCalls() {
        return drawCalls;
    }

    /** A loop of a shader in the last frame that would not end. */
    public Optional<ShaderException> runaway() {
        return runaway;
    }

    /** Later frames are searched for such a loop in every pixel, and not just in a few. */
    public void watchEveryPixel() {
        exact = true;
    }

    /** All of what is being drawn on: the frame, or a sheet. */
    public Box whole() {
        return target.whole().times(pixelSize());
    }

    /** Runs {@code drawing} unless its layer is left out. */
    public void on(Layer layer, Runnable drawing) {
        if (layers.contains(layer)) {
            drawing.run();
        }
    }

    public CanvasItem item(Bitmap picture) {
        return batch.sprite(texture(new Upload(picture, Optional.empty(), "")));
    }

    public CanvasItem item(Texture sheet) {
        return batch.sprite(sheet);
    }

    /** Draws so many copies of the picture. {@code placing} is as for {@link SpriteCopies#gather}. */
    public void copies(Bitmap picture, int count, ObjIntConsumer<SpriteCopies> placing) {
        copies.gather(count, placing);
        copies.draw(batch, picture, item(picture), target, pixelSize());
    }

    /** Runs {@code drawing} on a transparent sheet instead of the frame. A name's sheet is reused by its next call. */
    public Texture sheet(String name, int width, int height, Runnable drawing) {
        batch.flush();
        Target outer = target;
        Target sheet = sheets.compute(name, (unused, old) -> Target.sized(old, width, height));
        sheet.clear();
        aim(sheet);
        drawing.run();
        batch.flush();
        aim(outer);
        return sheet.texture();
    }

    /** Draws in 3D, over all that is there. */
    public void solids(SolidFrame solids) {
        batch.flush();
        if (renderer == null) {
            renderer = new SolidRenderer();
        }
        shaderDraws += renderer.draw(target, solids, this::forShader);
    }

    /** Keeps {@code drawing} within {@code box}. Clips do not nest. */
    public void clip(Box box, Runnable drawing) {
        batch.flush();
        target.bind(box.times(1 / pixelSize()));
        drawing.run();
        batch.flush();
        target.bind();
    }

    /** Moves the sprites of {@code drawing}, as a shaken camera does. Shifts do not nest. */
    public void shifted(Vec offset, Runnable drawing) {
        batch.shift(offset.x(), offset.y());
        try {
            drawing.run();
        } finally {
            batch.shift(0, 0);
        }
    }

    /** With straight alpha, to be a shader's TEXTURE in this frame. */
    public Texture forShader(Bitmap picture) {
        return texture(new Upload(picture, Optional.of(Type.SAMPLER_2D), "TEXTURE"));
    }

    /** Draws a sheet through a shader, onto the sheet called {@code name}. */
    public Texture pass(String name, Material material, Texture source, double seconds) {
        return sheet(
                name,
                source.width(),
                source.height(),
                () -> shade(material, SpriteNode.plain(source, whole()), seconds));
    }

    /** Draws a sprite through a Godot shader, with TIME at {@code seconds}. */
    public void shade(Material material, SpriteNode node, double seconds) {
        batch.flush();
        CanvasShader compiled = compiled(material.shader());
        compiled.draw(
                target,
                node.covering(node.box().times(1 / pixelSize())),
                new CanvasShader.Material() {
                    @Override
                    public List<Double> numbers(Uniform uniform) {
                        return material.params().numbers(uniform, material.values());
                    }

                    @Override
                    public CanvasShader.Reading picture(Uniform sampler, int element) {
                        PictureParam param = material.params().picture(sampler, element);
                        Material.Sample sample = material.pictures().apply(sampler, param);
                        return new CanvasShader.Reading(
                                texture(new Upload(sample.picture(), Optional.of(sampler.type()), param.key())),
                                sample.sampling());
                    }
                },
                seconds,
                exact);
        runaway = runaway.or(compiled::runaway);
        shaderDraws++;
    }

    /** For a last touch to what has been drawn. */
    public void finish(Consumer<Target> touch) {
        batch.flush();
        touch.accept(target);
    }

    /** An edited shader takes the place of its earlier version. */
    private CanvasShader compiled(GodotShader shader) {
        if (!shaders.containsKey(shader)) {
            shaders.keySet().stream()
                    .filter(earlier -> earlier.name().equals(shader.name()))
                    .toList()
                    .forEach(earlier -> requireNonNull(shaders.remove(earlier)).close());
        }
        return shaders.computeIfAbsent(shader, CanvasShader::new);
    }

    private void aim(Target next) {
        target = next;
        next.bind();
        batch.aim(whole());
    }

    private double pixelSize() {
        return target.equals(frame) ? shrink : 1;
    }

    private Texture texture(Upload upload) {
        usedThisFrame.add(upload);
        return textures.computeIfAbsent(
                upload,
                unused -> upload.sampler()
                        .map(type -> Texture.straight(upload.picture(), type))
                        .orElseGet(() -> Texture.premultiplied(upload.picture())));
    }

    @Override
    public void close() {
        DrawLock.take(this::freeAll);
    }

    private void freeAll() {
        textures.values().forEach(Texture::close);
        sheets.values().forEach(Target::close);
        shaders.values().forEach(CanvasShader::close);
        Optional.ofNullable(renderer).ifPresent(SolidRenderer::close);
        frame.close();
        copies.close();
        batch.close();
    }
}
