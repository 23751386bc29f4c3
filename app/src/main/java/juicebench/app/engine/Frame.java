package juicebench.app.engine;

import java.nio.IntBuffer;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.playback.Shot;

/**
 * A picture for the window, and what the window shows around it.
 *
 * @param pixels premultiplied 0xAARRGGBB, top row first
 */
public record Frame(
        IntBuffer pixels,
        int width,
        int height,
        Shot shot,
        int tick,
        boolean userHasControls,
        int drawCalls,
        Guides guides) {}
