package juicebench.shaders.godot.merge;

import java.util.Map;
import juicebench.shaders.godot.GodotShader;

/**
 * Several shaders as one. Besides each stage's own uniforms, it has those of frame.gdshaderinc.
 *
 * @param stages by their names, in order
 */
public record MergedShader(GodotShader shader, Map<String, StageNames> stages) {

    /**
     * What a stage's uniforms are called in the merged shader.
     *
     * @param reads how often its code reads the stage before it, with a loop's body counted once
     */
    public record StageNames(String word, long reads) {

        public String own(String uniform) {
            return word + "_" + uniform;
        }

        /** How much of the stage shows, from 0 to 1. */
        public String mix() {
            return "juice_mix_" + word;
        }

        /** How many pixels it may draw beyond what it is given. */
        public String grow() {
            return "juice_grow_" + word;
        }
    }
}
