package juicebench.app.engine;

import java.util.concurrent.TimeUnit;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.context.GlUnavailableException;

/** Counts how often in a row the driver has dropped the engine's context, and opens the next one. */
final class ContextLosses {
    private static final int MOST_IN_A_ROW = 2;
    private static final int SECONDS_FOR_A_RESET = 10;

    private int inARow;

    void count() {
        inARow++;
    }

    /** For when a frame has come through. */
    void forget() {
        inARow = 0;
    }

    /** Whether a frame was lost and should be drawn again. Code that resets the driver every time must not run for ever. */
    boolean isWorthRetrying() {
        return inARow > 0 && inARow <= MOST_IN_A_ROW;
    }

    /** After a reset, the driver may need a few seconds. */
    GlContext openContext() throws InterruptedException {
        for (int tried = 1; ; tried++) {
            try {
                return GlContext.open();
            } catch (GlUnavailableException notYet) {
                if (inARow == 0 || tried == SECONDS_FOR_A_RESET) {
                    throw notYet;
                }
                TimeUnit.SECONDS.sleep(1);
            }
        }
    }
}
