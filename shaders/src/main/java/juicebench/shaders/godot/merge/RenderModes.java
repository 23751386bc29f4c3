package juicebench.shaders.godot.merge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The one render_mode line of several shaders. */
final class RenderModes {
    static final String PREMULTIPLIED = "blend_premul_alpha";

    private static final Set<String> LIGHTING = Set.of("unshaded", "light_only");

    private RenderModes() {}

    /** A shader that names no blend mode goes along with one that does. */
    static List<String> of(List<MergeStage> stages) {
        return Stream.of(
                        // A stage divides its own premultiplied alpha out, so that mode is only for the light that it
                        // may add.
                        agreed(stages, mode -> mode.startsWith("blend_") && !mode.equals(PREMULTIPLIED))
                                .or(() -> agreed(stages, PREMULTIPLIED::equals)),
                        agreed(stages, LIGHTING::contains))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> agreed(List<MergeStage> stages, Predicate<String> ofKind) {
        Optional<String> agreed = Optional.empty();
        String owner = "";
        for (MergeStage stage : stages) {
            Optional<String> own =
                    stage.shader().renderModes().stream().filter(ofKind).reduce((first, last) -> last);
            if (agreed.isEmpty()) {
                agreed = own;
                owner = stage.name();
            } else if (own.isPresent() && !own.equals(agreed)) {
                throw new MergeException(
                        stage,
                        "it has " + own.get() + ", and \"" + owner + "\" has " + agreed.get()
                                + "; a material can have only one");
            }
        }
        return agreed;
    }
}
