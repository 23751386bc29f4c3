/** Godot's FastNoiseLite, after the rules of Jordan Peck's library. It counts in floats and in that library's order, since a domain warp magnifies any other rounding. */
@NullMarked
package juicebench.scenes.godot.noise;

import org.jspecify.annotations.NullMarked;
