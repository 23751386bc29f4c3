package juicebench.scenes.usershader;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.Demos;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.tween.TweenParams;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** A user's shader on its stage. */
final class ShaderSimulation implements Simulation {
    // Godot's TIME starts again after an hour.
    private static final int TICKS_UNTIL_WRAP = 3600 * TICKS_PER_SECOND;
    // Leaves room round the sprite for an outline, a glow or a vertex that moves.
    private static final double SHARE_OF_HEIGHT = 0.62;
    private static final Set<String> MODES_THAT_LOWER_ALPHA = Set.of("blend_sub", "blend_mul", "blend_disabled");

    private final long seed;
    private final Assets assets;
    private int tick;
    private Optional<Playhead> under = Optional.empty();

    ShaderSimulation(long seed, Assets assets) {
        this.seed = seed;
        this.assets = assets;
    }

    @Override
    public void step(Input input, Document document) {
        sceneUnder(document).ifPresent(scene -> scene.play(Input.NONE));
        tick++;
    }

    @Override
    public Optional<Vec> size(Document document) {
        return Optional.of(
                StageParams.isOwnSize(document)
                        ? assets.frames(StageParams.TEXTURE, document)
                                .size()
                                .plus(margin(document).times(2))
                        : document.get(StageParams.SIZE).rounded());
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        GodotShader shader = document.shader(ShaderScene.BLANK).shader();
        Material material = StageParams.material(document, assets, tick * TICK);
        Box frame = canvas.whole();
        boolean exact = StageParams.LAYOUT.is("texture").test(document);
        boolean opaque = document.get(StageParams.BACKGROUND) >>> 24 == 0xff
                || hidesBackground(document, exact)
                || sceneUnder(document).isPresent();
        CanvasItem node;
        if (StageParams.isOnScreen(document)) {
            Texture screen = canvas.offscreen(
                    (int) screen(document).x(), (int) screen(document).y(), () -> drawUnder(canvas, document, false));
            // It is what the shader works on, so it is no mere backdrop.
            canvas.on(Layer.SUBJECT, () -> canvas.item(screen).draw());
            // A shader over the screen is exported on a ColorRect.
            node = (shader.readsScreen() ? canvas.item(Assets.COLOUR_RECT) : canvas.item(screen))
                    .sampling(StageParams.sampling(document))
                    .over(frame);
        } else {
            canvas.on(Layer.BACKDROP, () -> drawUnder(canvas, document, exact));
            Bitmap picture = texture(document);
            CanvasItem sprite = canvas.item(picture).sampling(StageParams.textureSampling(document));
            node = (exact ? sprite : sprite.centred())
                    .over(
                            StageParams.isOwnSize(document)
                                    ? new Box(
                                            margin(document).x(),
                                            margin(document).y(),
                                            picture.width(),
                                            picture.height())
                                    : inTheMiddle(picture, frame, document.get(StageParams.SCALE)));
        }
        canvas.on(Layer.SUBJECT, node.tint(document.get(StageParams.MODULATE)).material(material, seconds())::draw);
        if (document.framing().onNothing()) {
            canvas.finish(target -> target.readAlphaAs(alphaOnNothing(shader)));
        } else if (opaque && shader.renderModes().stream().anyMatch(MODES_THAT_LOWER_ALPHA::contains)) {
            // A game's window ignores that alpha. A viewport of the texture's size hands it on, with the colour
            // unscaled.
            canvas.on(
                    Layer.BACKDROP,
                    () -> canvas.finish(
                            exact ? target -> target.readAlphaAs(Target.Alpha.STRAIGHT) : Target::dropAlpha));
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("time", seconds());
        Values now = StageParams.values(document, tick * TICK);
        for (TweenParams<?> tween : StageParams.tweens(document)) {
            // A uniform may be called time.
            if (now.get(tween.from()) instanceof Double number
                    && !tween.from().key().equals("time")) {
                out.accept(tween.from().key(), number);
            }
        }
    }

    /** A picture has only plain blending, so its alpha must say how much each pixel would change what lay under it. */
    private static Target.Alpha alphaOnNothing(GodotShader shader) {
        List<String> modes = shader.renderModes();
        if (modes.contains("blend_add")) {
            return Target.Alpha.LIGHT;
        } else if (modes.contains("blend_disabled")) {
            return Target.Alpha.STRAIGHT;
        }
        return modes.contains("blend_premul_alpha") ? Target.Alpha.COVERAGE_AND_LIGHT : Target.Alpha.COVERAGE;
    }

    private static Vec margin(Document document) {
        return new Vec(1, 1).times(document.framing().margin());
    }

    private double seconds() {
        return (double) (tick % TICKS_UNTIL_WRAP) / TICKS_PER_SECOND;
    }

    private Bitmap texture(Document document) {
        return assets.frames(StageParams.TEXTURE, document).at(tick * TICK);
    }

    private static Vec screen(Document document) {
        return document.get(StageParams.SIZE).rounded();
    }

    /** With {@code unscaled}, the backdrop keeps its size and lies at the top left. */
    private void drawUnder(Canvas canvas, Document document, boolean unscaled) {
        Box whole = canvas.whole();
        Optional<Playhead> scene = sceneUnder(document);
        if (scene.isPresent()) {
            About about = scene.get().document().scene().about();
            Texture played = canvas.offscreen(
                    about.width(), about.height(), () -> scene.get().drawOn(canvas));
            canvas.item(played).over(whole).draw();
            return;
        }
        Bitmap backdrop = assets.picture(StageParams.BACKDROP, document);
        if (!hidesBackground(document, unscaled)) {
            new Pen(canvas, 1).fill(whole, document.get(StageParams.BACKGROUND));
        }
        if (backdrop != Bitmap.EMPTY) {
            canvas.item(
                            unscaled
                                    ? backdrop
                                    : assets.covering(
                                            StageParams.BACKDROP,
                                            document,
                                            (int) screen(document).x(),
                                            (int) screen(document).y()))
                    .at(margin(document).x(), margin(document).y())
                    .draw();
        }
    }

    private static boolean hidesBackground(Document document, boolean unscaled) {
        return !unscaled && document.get(StageParams.BACKDROP) instanceof Art.BuiltIn;
    }

    /** Small art is enlarged by a whole number. */
    static Box inTheMiddle(Bitmap picture, Box frame, double scale) {
        double fits = SHARE_OF_HEIGHT * Math.min(frame.height() / picture.height(), frame.width() / picture.width());
        double zoom = scale * (fits >= 1 ? Math.floor(fits) : fits);
        Vec size = new Vec(picture.width(), picture.height()).times(zoom);
        Vec corner = Vec.centreOf(frame).minus(size.times(0.5)).rounded();
        return new Box(corner.x(), corner.y(), size.x(), size.y());
    }

    /** One that is chosen while playing starts then, as any live edit applies from then on. Drawing may open it too. */
    private Optional<Playhead> sceneUnder(Document document) {
        Optional<Scene> wanted = Demos.find(document.get(StageParams.SCENE));
        if (!wanted.equals(under.map(scene -> scene.document().scene()))) {
            close();
            under = wanted.map(scene ->
                    new Playhead(Document.defaults(scene).withTakeSetup().withSeed(seed), assets.within(scene.id())));
        }
        return under;
    }

    @Override
    public void close() {
        under.ifPresent(Playhead::close);
        under = Optional.empty();
    }
}
