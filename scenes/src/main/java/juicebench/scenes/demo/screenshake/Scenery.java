package juicebench.scenes.demo.screenshake;

import java.util.List;
import java.util.function.Consumer;
import juicebench.effects.curve.ColourRamp;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** What the camera looks at: the castle in its parallax layers, or the user's picture. */
final class Scenery {
    /** How many of the scene's pixels one pixel of the built-in art covers. */
    static final int ZOOM = 2;

    // A 4K screenshot. More would only be slow.
    private static final int LARGEST_SIDE = 4096;
    private static final ColourRamp FIRELIGHT =
            new ColourRamp(List.of(new ColourRamp.Stop(0, 0xffffffff), new ColourRamp.Stop(1.6, 0xffffb878)));

    /**
     * One layer of the castle.
     *
     * @param nearness how far it moves for each pixel that the camera does
     * @param light how many times its own brightness a flash adds
     */
    private record Depth(String name, double nearness, double light) implements Assets.Recipe<SceneryPlane> {
        @Override
        public SceneryPlane make() {
            return SceneryPlane.skyline(
                    Assets.builtIn(new Art.BuiltIn(Scenery.class, name)).enlarged(ZOOM));
        }
    }

    private static final List<Depth> BEHIND =
            List.of(new Depth("night-sky", 0.35, 0), new Depth("mountains", 0.6, 0), new Depth("castle", 1, 1.6));
    private static final Depth IN_FRONT = new Depth("pines", 1.3, 0);

    private final Assets assets;

    Scenery(Assets assets) {
        this.assets = assets;
    }

    /** The user's picture is the game's whole screen, so the frame takes its size. */
    Vec frame(Values values) {
        Bitmap own = screenshot(values);
        return own == Bitmap.EMPTY
                ? new Vec(ScreenShakeScene.WIDTH, ScreenShakeScene.HEIGHT)
                : new Vec(own.width(), own.height());
    }

    /** {@link Bitmap#EMPTY} for the castle. */
    Bitmap screenshot(Values values) {
        Bitmap own = assets.picture(ShakeParams.BACKDROP, values);
        return own == Bitmap.EMPTY
                ? own
                : assets.getNow("backdrop", new FittedPicture.Capped(own, LARGEST_SIDE))
                        .bitmap();
    }

    /** {@code flash} is 0..1, and lights only the castle: the game will not flash. {@code action} draws what happens at the castle's distance. */
    void draw(Canvas canvas, Values values, ShakeCamera camera, double flash, Runnable action) {
        Bitmap own = screenshot(values);
        Consumer<Depth> drawDepth = depth -> drawLit(
                canvas,
                assets.get(depth.name(), depth),
                camera,
                values.get(ShakeParams.STEP_PARALLAX) ? depth.nearness() : 1,
                flash * depth.light());
        if (own == Bitmap.EMPTY) {
            canvas.on(Layer.BACKDROP, () -> BEHIND.forEach(drawDepth));
            canvas.on(Layer.SUBJECT, action);
            canvas.on(Layer.BACKDROP, () -> drawDepth.accept(IN_FRONT));
        } else {
            canvas.on(Layer.BACKDROP, () -> SceneryPlane.whole(own).draw(canvas.item(own), camera, 1));
            canvas.on(Layer.SUBJECT, action);
        }
    }

    private static void drawLit(Canvas canvas, SceneryPlane plane, ShakeCamera camera, double nearness, double light) {
        plane.draw(canvas.item(plane.bitmap()).tint(FIRELIGHT.at(light)).brighten(1 + light), camera, nearness);
    }
}
