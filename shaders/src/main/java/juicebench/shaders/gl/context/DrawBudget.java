package juicebench.shaders.gl.context;

import static org.lwjgl.opengl.GL33C.glFinish;

/**
 * Cuts a heavy frame into batches, since a driver cannot be stopped in what it has been handed. After each, other
 * contexts get a turn and the frame may be given up. It counts and reads no clock, so a frame is always cut alike.
 */
public final class DrawBudget {
    /** In pixels of a plain sprite. Software OpenGL fills so many in a few hundredths of a second. */
    public static final double BATCH = 12e6;
    /** What it costs to set up a quad, however small. */
    public static final double QUAD = 32;

    private double spent;

    /** Returns whether the batch is now full. The caller then hands the driver all that waits, and calls {@link #pause}. */
    public boolean spend(double cost) {
        spent += Double.isNaN(cost) ? QUAD : cost;
        return spent >= BATCH;
    }

    /** Throws as {@link Cancellation#check} does. */
    public void pause() {
        spent = 0;
        Fences.hold();
        glFinish();
        DrawLock.without(Cancellation::check);
    }

    public void endFrame() {
        spent = 0;
    }
}
