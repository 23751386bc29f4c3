package juicebench.scenes.stack.effect;

import java.util.Map;

/**
 * A way to start an effect, as the gallery offers it.
 *
 * @param file builtin:NAME, or empty for none or for one that the user picks
 * @param values as a preset would have them
 */
public record EffectChoice(Effect effect, String title, String file, Map<String, Object> values) {
    public static final String BUILT_IN = "builtin:";

    public boolean needsFile() {
        return file.isEmpty() && !effect.builtInFiles().isEmpty();
    }
}
