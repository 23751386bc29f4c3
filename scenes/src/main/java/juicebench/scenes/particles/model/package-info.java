/** What an emitter is: Godot's properties for its two kinds, and what they add up to. */
@NullMarked
package juicebench.scenes.particles.model;

import org.jspecify.annotations.NullMarked;
