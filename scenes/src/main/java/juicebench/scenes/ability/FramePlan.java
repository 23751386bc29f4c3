package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.document.Document;

/**
 * How a document is drawn for an export of pictures.
 *
 * @param document with its framing, and its distances converted where the scene does that itself
 * @param zoom how many of the scene's pixels make one of the export's
 * @param mayOverflow whether the effect can leave the frame, which a margin then widens
 */
public record FramePlan(Document document, double zoom, boolean mayOverflow, List<String> remarks) {
    // A frame grows as the zoom falls, and all of it is drawn and read for every picture.
    private static final double LEAST_ZOOM = 0.25;

    public static FramePlan of(Document document) {
        return new FramePlan(document, 1, false, List.of());
    }

    /** With the scene's zoom on the user's art taken out again. */
    public static FramePlan unzoomed(Document document, double zoom) {
        return new FramePlan(
                document,
                Math.max(LEAST_ZOOM, zoom),
                false,
                zoom < LEAST_ZOOM
                        ? List.of("Your art is too large for a frame of the whole scene, so it is at "
                                + Math.round(100 * zoom / LEAST_ZOOM) + "% of its size.")
                        : List.of());
    }

    /** Of so many of the export's pixels. */
    public FramePlan withMargin(int pixels) {
        return new FramePlan(
                document.framed(document.framing().withMargin((int) (pixels * zoom))), zoom, mayOverflow, remarks);
    }

    public FramePlan shrunkBy(int factor) {
        return new FramePlan(document, zoom * factor, mayOverflow, remarks);
    }
}
