package juicebench.scenes.subject.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;

/**
 * What makes a node an emitter.
 *
 * @param stored as the files have it
 * @param process its ParticleProcessMaterial, which several nodes may share
 * @param processPart of a document, which holds what is tuned of that
 * @param canvasPart the same for its CanvasItemMaterial, which it may not have yet
 * @param unsimulated what it uses that is not played here
 */
public record NodeEmitter(
        Emitter stored,
        Optional<GodotObject> process,
        String processPart,
        String canvasPart,
        List<String> unsimulated) {
    /** With what is tuned of its materials, and with the node's own values. */
    public Emitter with(Function<String, Values> tuned, Values ofNode) {
        return stored.with(
                tuned.apply(processPart).with(tuned.apply(canvasPart)).with(ofNode));
    }

    /** False where a shader of the user's moves its particles, or nothing does. */
    public boolean isSimulated() {
        return stored.kind() == EmitterKind.CPU || process.isPresent();
    }
}
