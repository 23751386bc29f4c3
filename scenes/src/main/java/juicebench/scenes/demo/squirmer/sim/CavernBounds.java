package juicebench.scenes.demo.squirmer.sim;

import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** The frame, in which all of the squirmer plays. */
public final class CavernBounds {
    public static final int WIDTH = 480;
    public static final int HEIGHT = 270;
    public static final Box FRAME = new Box(0, 0, WIDTH, HEIGHT);

    private CavernBounds() {}

    /** Whether a point is in the frame, or within {@code margin} of it. */
    public static boolean inFrame(double x, double y, double margin) {
        return x >= -margin && x <= WIDTH + margin && y >= -margin && y <= HEIGHT + margin;
    }

    /** The nearest point that is at least {@code margin} inside the frame. */
    public static Vec keptInside(Vec point, double margin) {
        return point.within(FRAME, margin);
    }
}
