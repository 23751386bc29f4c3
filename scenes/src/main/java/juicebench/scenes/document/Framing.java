package juicebench.scenes.document;

import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.scenes.param.Vec;

/**
 * How an export has a scene drawn. It is in no sheet and no preset.
 *
 * @param ownSize whether the user's art is drawn from all of its pixels, whatever size the scene shows it at
 * @param onNothing whether nothing lies under the subject, so that its alpha must stand for its blending
 * @param margin the room on each side of the subject, in pixels
 * @param unit how many of the scene's pixels one of the game's is, once the document's distances are in the game's
 * @param size the frame's width and height, in place of the scene's
 */
public record Framing(boolean ownSize, boolean onNothing, int margin, OptionalDouble unit, Optional<Vec> size) {
    /** As in the window. */
    public static final Framing USUAL = of(false, false);

    public static Framing of(boolean ownSize, boolean onNothing) {
        return new Framing(ownSize, onNothing, 0, OptionalDouble.empty(), Optional.empty());
    }

    public Framing withMargin(int pixels) {
        return new Framing(ownSize, onNothing, pixels, unit, size);
    }

    public Framing withUnit(double other) {
        return new Framing(ownSize, onNothing, margin, OptionalDouble.of(other), size);
    }

    public Framing withSize(Vec other) {
        return new Framing(ownSize, onNothing, margin, unit, Optional.of(other));
    }
}
