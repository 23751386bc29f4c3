package juicebench.shaders.godot.merge;

import juicebench.shaders.godot.GodotShader;

/**
 * One shader of several. It reads what the one before it drew, where it would read TEXTURE.
 *
 * @param name tells it from the others, and is what messages call it
 * @param keepsVertex whether its vertex() runs. One that only grows the quad is not needed.
 */
public record MergeStage(String name, GodotShader shader, boolean keepsVertex) {}
