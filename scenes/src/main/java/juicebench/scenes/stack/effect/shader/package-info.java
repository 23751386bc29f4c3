/** Runs any of Godot 4's 2D shaders on the subject or the screen. */
@NullMarked
package juicebench.scenes.stack.effect.shader;

import org.jspecify.annotations.NullMarked;
