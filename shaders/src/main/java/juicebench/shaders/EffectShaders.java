package juicebench.shaders;

import juicebench.shaders.godot.GodotShader;

/** The built-in Godot 4 shaders. Users paste these very files into their games. */
public final class EffectShaders {
    public static final GodotShader LEAF_SWAY = load("leaf_sway.gdshader");
    public static final GodotShader COLOUR_REPLACEMENT = load("colour_replacement.gdshader");
    public static final GodotShader OUTLINE = load("outline.gdshader");

    private EffectShaders() {}

    private static GodotShader load(String name) {
        return GodotShader.parse(name, Resources.text(EffectShaders.class, name));
    }
}
