package juicebench.scenes.document;

import juicebench.shaders.Resources;
import juicebench.shaders.godot.GodotShader;

/** A source file to show. */
public record Listing(String fileName, String text) {
    public static Listing of(GodotShader shader) {
        return new Listing(shader.name(), shader.source());
    }

    /** A class of the effects library, which carries its sources. */
    public static Listing of(Class<?> effect) {
        String fileName = effect.getSimpleName() + ".java";
        return new Listing(fileName, Resources.text(effect, fileName));
    }
}
