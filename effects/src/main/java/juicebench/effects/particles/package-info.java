/** Godot's two kinds of 2D particles. With the same seed, each gives the same particles as in Godot 4.6. */
@NullMarked
package juicebench.effects.particles;

import org.jspecify.annotations.NullMarked;
