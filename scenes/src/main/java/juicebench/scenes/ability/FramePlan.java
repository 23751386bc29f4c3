package juicebench.scenes.ability;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Values;

/**
 * How a scene is drawn for an export of pictures.
 *
 * @param values the tuning, with its distances converted where the scene does that itself
 * @param zoom how many of the scene's pixels make one of the export's
 * @param margin widens the frame on every side, if the effect can leave it
 */
public record FramePlan(Values values, double zoom, Optional<CountParam> margin, List<String> remarks) {
    // A frame grows as the zoom falls, and all of it is drawn and read for every picture.
    private static final double LEAST_ZOOM = 0.25;

    public static FramePlan of(Values values) {
        return new FramePlan(values, 1, Optional.empty(), List.of());
    }

    /** With the scene's zoom on the user's art taken out again. */
    public static FramePlan unzoomed(Values values, double zoom) {
        return new FramePlan(
                values,
                Math.max(LEAST_ZOOM, zoom),
                Optional.empty(),
                zoom < LEAST_ZOOM
                        ? List.of("Your art is too large for a frame of the whole scene, so it is at "
                                + Math.round(100 * zoom / LEAST_ZOOM) + "% of its size.")
                        : List.of());
    }

    public FramePlan withMargin(int pixels) {
        return new FramePlan(margin.map(param -> values.with(param, pixels)).orElse(values), zoom, margin, remarks);
    }
}
