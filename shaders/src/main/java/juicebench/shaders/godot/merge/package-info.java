/** Merges several of Godot's 2D shaders into one, since a sprite has only one material. */
@NullMarked
package juicebench.shaders.godot.merge;

import org.jspecify.annotations.NullMarked;
