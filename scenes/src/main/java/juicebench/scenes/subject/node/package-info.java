/** A user's Godot scene as a scene of ours: its parameters, its presets, and writing back. */
@NullMarked
package juicebench.scenes.subject.node;

import org.jspecify.annotations.NullMarked;
