/** The player for Godot 4. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.export;

import org.jspecify.annotations.NullMarked;
