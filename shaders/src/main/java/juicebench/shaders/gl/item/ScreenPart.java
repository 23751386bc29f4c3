package juicebench.shaders.gl.item;

import juicebench.shaders.gl.Box;

/**
 * What a target holds of the screen, as a shader knows that.
 *
 * @param screen with its corner at 0, 0
 * @param held in the screen's pixels, which may be more than the target's
 */
public record ScreenPart(Box screen, Box held) {
    public static ScreenPart all(Box screen) {
        return new ScreenPart(screen, screen);
    }

    boolean isAll() {
        return held.equals(screen);
    }
}
