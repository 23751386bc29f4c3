/** The worm for Godot 4. */
@NullMarked
package juicebench.scenes.demo.squirmer.export;

import org.jspecify.annotations.NullMarked;
