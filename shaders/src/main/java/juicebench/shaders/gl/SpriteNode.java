package juicebench.shaders.gl;

/**
 * A picture as a Sprite2D shows it.
 *
 * @param box what it covers of the target
 * @param centred whether VERTEX counts from its middle, and not from its top left corner
 * @param modulate as 0xAARRGGBB
 */
public record SpriteNode(Texture picture, Sampling sampling, Box box, boolean centred, int modulate) {
    /** Unfiltered, centred and in its own colours. */
    public static SpriteNode plain(Texture picture, Box box) {
        return new SpriteNode(picture, Sampling.NEAREST, box, true, 0xffffffff);
    }

    public SpriteNode covering(Box other) {
        return new SpriteNode(picture, sampling, other, centred, modulate);
    }
}
