/** Reads Godot 3's and 4's 2D shaders and translates them to GLSL 330. Nothing here calls OpenGL. */
@NullMarked
package juicebench.shaders.godot;

import org.jspecify.annotations.NullMarked;
