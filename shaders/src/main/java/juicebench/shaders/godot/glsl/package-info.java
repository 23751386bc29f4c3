/** Translates a Godot shader to GLSL, and a driver's complaints back. It calls no OpenGL. */
@NullMarked
package juicebench.shaders.godot.glsl;

import org.jspecify.annotations.NullMarked;
