package juicebench.scenes.screenshake;

import java.util.List;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Fitted;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;

/** What the camera looks at. Every picture is mirrored beyond its edges, so that no shake can show one. */
final class Scenery {
    /** How many of the scene's pixels one pixel of the built-in art covers. */
    static final int ZOOM = 2;

    // Wider than the frame's diagonal, so that a rolled picture still covers the corners.
    private static final int SPAN = 1120;
    private static final int MARGIN_ACROSS = 96;
    private static final int MARGIN_DOWN = 54;
    private static final int FLASH_COLOUR = 0xffe2b0;

    /**
     * One picture of the castle.
     *
     * @param nearness how far it moves for each pixel that the camera does
     * @param light its share of a flash
     */
    private record Plane(Art art, double nearness, double light) {
        Plane(String name, double nearness, double light) {
            this(new Art.BuiltIn(Scenery.class, name), nearness, light);
        }
    }

    private static final List<Plane> BEHIND =
            List.of(new Plane("night-sky", 0.35, 0.6), new Plane("mountains", 0.6, 0.7), new Plane("castle", 1, 1));
    private static final Plane IN_FRONT = new Plane("pines", 1.3, 0.25);

    private final Assets assets;

    Scenery(Assets assets) {
        this.assets = assets;
    }

    /** {@code flash} is 0..1. {@code action} draws what happens at the castle's distance. */
    void draw(Painter painter, Values values, Camera camera, double flash, Runnable action) {
        Bitmap own = assets.picture(ShakeParams.BACKDROP, values);
        if (own == Bitmap.EMPTY) {
            painter.on(Layer.BACKDROP, () -> BEHIND.forEach(plane -> drawPlane(painter, values, plane, camera, flash)));
            painter.on(Layer.SUBJECT, action);
            painter.on(Layer.BACKDROP, () -> drawPlane(painter, values, IN_FRONT, camera, flash));
            return;
        }
        Fitted backdrop = assets.get(
                "backdrop",
                new Fitted.Covering(
                        own, ScreenShakeScene.WIDTH + MARGIN_ACROSS, ScreenShakeScene.HEIGHT + MARGIN_DOWN));
        painter.on(Layer.BACKDROP, () -> drawPicture(painter, backdrop, camera, 1, flash));
        painter.on(Layer.SUBJECT, action);
    }

    private static void drawPlane(Painter painter, Values values, Plane plane, Camera camera, double flash) {
        double nearness = values.get(ShakeParams.STEP_PARALLAX) ? plane.nearness() : 1;
        drawPicture(painter, new Fitted(Assets.builtIn(plane.art()), ZOOM), camera, nearness, flash * plane.light());
    }

    private static void drawPicture(Painter painter, Fitted picture, Camera camera, double nearness, double flash) {
        Bitmap bitmap = picture.bitmap();
        double span = (double) SPAN / picture.zoom();
        Vec middle = new Vec(bitmap.width() / 2.0, bitmap.height() / 2.0)
                .plus(camera.position().times(nearness / picture.zoom()));
        painter.sprite(bitmap)
                .sampling(Sampling.LINEAR.with(Sampling.Edge.MIRROR))
                .region(new Box(middle.x() - span / 2, middle.y() - span / 2, span, span))
                .centred()
                .at(camera.centre().x(), camera.centre().y())
                .scale(picture.zoom())
                .turn(-camera.roll())
                .wash(((int) (90 * flash) << 24) | FLASH_COLOUR)
                .draw();
    }
}
