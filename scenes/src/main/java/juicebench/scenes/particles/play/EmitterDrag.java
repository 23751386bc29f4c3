package juicebench.scenes.particles.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import juicebench.scenes.ability.Control;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Vec;

/** How far the pointer has carried an emitter. It is input, so no value changes, and it glides back when it is let go. */
public final class EmitterDrag {
    private static final double KEPT_IN_A_TICK = 0.85;

    private Optional<Vec> grip = Optional.empty();
    private Vec offset = Vec.ZERO;

    /** {@code applies} is for a scene that does not always show an emitter. */
    public static List<Control> controls(Predicate<ValueLookup> applies) {
        return List.of(
                new Control("Drag", "Move the emitter", Optional.empty(), applies),
                new Control("Space", "Restart", Optional.of(Input.Key.ACTION), applies));
    }

    public void step(Input input) {
        grip = input.isDown(Input.Key.POINTER)
                ? grip.or(() -> Optional.of(input.pointer().minus(offset)))
                : Optional.empty();
        offset = grip.map(input.pointer()::minus)
                .orElse(offset.length() < 0.5 ? Vec.ZERO : offset.times(KEPT_IN_A_TICK));
    }

    /** In the frame's pixels. */
    public Vec offset() {
        return offset;
    }
}
