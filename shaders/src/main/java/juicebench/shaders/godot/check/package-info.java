/**
 * Holds a shader to the rules of Godot's own compiler, which is stricter than GLSL's. The rules are those of Godot 4.6,
 * or for Godot 3 the more lenient of 3.2 and 3.6. {@link juicebench.shaders.godot.check.Checker} is the way in.
 */
@NullMarked
package juicebench.shaders.godot.check;

import org.jspecify.annotations.NullMarked;
