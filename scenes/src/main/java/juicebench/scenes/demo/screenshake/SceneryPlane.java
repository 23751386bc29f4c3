package juicebench.scenes.demo.screenshake;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/**
 * One picture of the scenery, at the scene's resolution. It is mirrored beyond its edges, so that no shake can show one.
 *
 * @param parts the boxes that hold anything; software OpenGL pays as much for a transparent pixel as for any other
 */
record SceneryPlane(Bitmap bitmap, List<Box> parts) {

    private static final int STRIP_WIDTH = 64;

    static SceneryPlane whole(Bitmap bitmap) {
        return new SceneryPlane(bitmap, List.of(new Box(0, 0, bitmap.width(), bitmap.height())));
    }

    /** In upright strips, each from its highest pixel down. */
    static SceneryPlane skyline(Bitmap bitmap) {
        List<Box> strips = new ArrayList<>();
        for (int left = 0; left < bitmap.width(); left += STRIP_WIDTH) {
            int right = Math.min(bitmap.width(), left + STRIP_WIDTH);
            int top = 0;
            // Smoothing spreads a pixel into its neighbours, so look one further all round.
            while (top + 1 < bitmap.height() && isClear(bitmap, top + 1, left - 1, right + 1)) {
                top++;
            }
            strips.add(new Box(left, top, right - left, bitmap.height() - top));
        }
        return new SceneryPlane(bitmap, strips);
    }

    private static boolean isClear(Bitmap bitmap, int y, int from, int to) {
        return IntStream.range(Math.max(0, from), Math.min(bitmap.width(), to))
                .allMatch(x -> bitmap.pixel(x, y) >>> 24 == 0);
    }

    /** {@code nearness} is how far it moves for each pixel that the camera does. */
    void draw(CanvasItem sprite, ShakeCamera camera, double nearness) {
        int width = bitmap.width();
        int height = bitmap.height();
        // As far as a rolled camera sees.
        double sight = camera.frame().length() / 2 + 1;
        Vec seen = new Vec(width / 2.0, height / 2.0).plus(camera.position().times(nearness));
        // Smooth, so that a slow camera can move by less than a pixel.
        sprite.sampling(Sampling.LINEAR)
                .at(camera.centre().x(), camera.centre().y())
                .turn(-camera.roll());
        // The mirrored copies repeat after two, which keeps the numbers small however far the camera is thrown.
        double x = seen.x() % (2 * width);
        double y = seen.y() % (2 * height);
        for (int row = (int) Math.floor((y - sight) / height); row * height < y + sight; row++) {
            for (int column = (int) Math.floor((x - sight) / width); column * width < x + sight; column++) {
                boolean flipAcross = column % 2 != 0;
                boolean flipDown = row % 2 != 0;
                double pivotX = flipAcross ? (column + 1) * width - x : x - column * width;
                double pivotY = flipDown ? (row + 1) * height - y : y - row * height;
                sprite.scale(flipAcross ? -1 : 1, flipDown ? -1 : 1);
                for (Box part : parts) {
                    sprite.region(part)
                            .pivot(pivotX - part.x(), pivotY - part.y())
                            .draw();
                }
            }
        }
    }
}
