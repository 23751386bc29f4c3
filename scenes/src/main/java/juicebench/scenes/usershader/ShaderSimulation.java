package juicebench.scenes.usershader;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.CanvasItem;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** A user's shader on its stage. */
final class ShaderSimulation implements Simulation {
    // Godot's TIME starts again after an hour.
    private static final int TICKS_UNTIL_WRAP = 3600 * TICKS_PER_SECOND;
    // Leaves room round the sprite for an outline, a glow or a vertex that moves.
    private static final double SHARE_OF_HEIGHT = 0.62;
    private static final Set<String> MODES_THAT_LOWER_ALPHA = Set.of("blend_sub", "blend_mul", "blend_disabled");

    // What Godot gives a ColorRect as its TEXTURE, which is the node that a shader over the screen is exported on.
    private static final Bitmap COLOUR_RECT = Bitmap.solid(0xffffffff).enlarged(4);

    private final long seed;
    private final Assets assets;
    private int tick;
    private Optional<Playhead> under = Optional.empty();

    ShaderSimulation(long seed, Assets assets) {
        this.seed = seed;
        this.assets = assets;
    }

    @Override
    public void step(Input input, Values values) {
        sceneUnder(values).ifPresent(scene -> scene.play(Input.NONE));
        tick++;
    }

    @Override
    public Optional<Vec> size(Values values) {
        return Optional.of(values)
                .filter(StageParams::isOwnSize)
                .map(unused -> texture(values))
                .map(picture -> new Vec(picture.width(), picture.height())
                        .plus(margin(values).times(2)));
    }

    @Override
    public void draw(Canvas canvas, Values values) {
        GodotShader shader = ShaderScene.BLANK.in(values).shader();
        Material material = StageParams.material(values, assets);
        Box frame = canvas.whole();
        boolean exact = StageParams.LAYOUT.is("texture").test(values);
        boolean opaque = values.get(StageParams.BACKGROUND) >>> 24 == 0xff
                || hidesBackground(values, exact)
                || sceneUnder(values).isPresent();
        CanvasItem node;
        if (StageParams.isOnScreen(values)) {
            Texture screen =
                    canvas.offscreen(ShaderScene.WIDTH, ShaderScene.HEIGHT, () -> drawUnder(canvas, values, false));
            // It is what the shader works on, so it is no mere backdrop.
            canvas.on(Layer.SUBJECT, () -> canvas.item(screen).draw());
            node = (shader.readsScreen() ? canvas.item(COLOUR_RECT) : canvas.item(screen))
                    .sampling(StageParams.sampling(values))
                    .over(frame);
        } else {
            canvas.on(Layer.BACKDROP, () -> drawUnder(canvas, values, exact));
            Bitmap picture = texture(values);
            CanvasItem sprite = canvas.item(picture).sampling(StageParams.textureSampling(values));
            node = (exact ? sprite : sprite.centred())
                    .over(
                            StageParams.isOwnSize(values)
                                    ? new Box(margin(values).x(), margin(values).y(), picture.width(), picture.height())
                                    : inTheMiddle(picture, frame, values.get(StageParams.SCALE)));
        }
        canvas.on(Layer.SUBJECT, node.tint(values.get(StageParams.MODULATE)).material(material, seconds())::draw);
        if (values.get(StageParams.ON_NOTHING)) {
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
    public void probe(Values values, ObjDoubleConsumer<String> out) {
        out.accept("time", seconds());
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

    private static Vec margin(Values values) {
        return new Vec(1, 1).times(values.get(StageParams.MARGIN));
    }

    private double seconds() {
        return (double) (tick % TICKS_UNTIL_WRAP) / TICKS_PER_SECOND;
    }

    private Bitmap texture(Values values) {
        return assets.picture(StageParams.TEXTURE, values);
    }

    /** With {@code unscaled}, the backdrop keeps its size and lies at the top left. */
    private void drawUnder(Canvas canvas, Values values, boolean unscaled) {
        Box whole = canvas.whole();
        Optional<Playhead> scene = sceneUnder(values);
        if (scene.isPresent()) {
            About about = scene.get().shot().scene().about();
            Texture played = canvas.offscreen(
                    about.width(), about.height(), () -> scene.get().drawOn(canvas));
            canvas.item(played).over(whole).draw();
            return;
        }
        Bitmap backdrop = assets.picture(StageParams.BACKDROP, values);
        if (!hidesBackground(values, unscaled)) {
            new Pen(canvas, 1).fill(whole, values.get(StageParams.BACKGROUND));
        }
        if (backdrop != Bitmap.EMPTY) {
            canvas.item(
                            unscaled
                                    ? backdrop
                                    : assets.covering(
                                            StageParams.BACKDROP, values, ShaderScene.WIDTH, ShaderScene.HEIGHT))
                    .at(margin(values).x(), margin(values).y())
                    .draw();
        }
    }

    private static boolean hidesBackground(Values values, boolean unscaled) {
        return !unscaled && values.get(StageParams.BACKDROP) instanceof Art.BuiltIn;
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
    private Optional<Playhead> sceneUnder(Values values) {
        Optional<Scene> wanted = Catalogue.find(values.get(StageParams.SCENE));
        if (!wanted.equals(under.map(scene -> scene.shot().scene()))) {
            close();
            under = wanted.map(Shot::of)
                    .map(shot -> new Playhead(
                            new Shot(shot.scene(), shot.values(), seed, shot.take()),
                            assets.within(shot.scene().id())));
        }
        return under;
    }

    @Override
    public void close() {
        under.ifPresent(Playhead::close);
        under = Optional.empty();
    }
}
