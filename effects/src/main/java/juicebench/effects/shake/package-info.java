/** Screen shake, after The Shaggy Dev's "Bite-sized Godot: Better screen shake". */
@NullMarked
package juicebench.effects.shake;

import org.jspecify.annotations.NullMarked;
