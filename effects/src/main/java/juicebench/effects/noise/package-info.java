/** Seeded noise, scaled to Godot's so that published numbers give the published motion. */
@NullMarked
package juicebench.effects.noise;

import org.jspecify.annotations.NullMarked;
