package juicebench.scenes.godot.edit;

import java.util.function.Function;
import java.util.function.Predicate;
import juicebench.scenes.godot.texture.GodotTexture;

/**
 * A value that was tuned here, while Godot may have changed it too.
 *
 * @param was what the game had when it was tuned
 */
public record TunedValue<T>(T was, T tuned) {
    /**
     * Once the game has {@code now}. What was left alone here follows it, in a texture setting by setting. So the result's
     * {@code was} differs from {@code now} only where both changed the same thing.
     */
    @SuppressWarnings("unchecked") // T is then a type that holds any texture.
    public TunedValue<T> on(T now) {
        if (was instanceof GodotTexture before
                && tuned instanceof GodotTexture ours
                && now instanceof GodotTexture theirs
                && before.name().equals(ours.name())
                && before.name().equals(theirs.name())) {
            Predicate<Function<GodotTexture, Object>> isTuned =
                    setting -> !setting.apply(ours).equals(setting.apply(before));
            return new TunedValue<>(
                    (T) theirs.taking(
                            before, isTuned.and(setting -> !setting.apply(ours).equals(setting.apply(theirs)))),
                    (T) theirs.taking(ours, isTuned));
        }
        return tuned.equals(was) || tuned.equals(now) ? new TunedValue<>(now, now) : this;
    }
}
