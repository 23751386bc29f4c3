/** A user's Godot project, and the shaders in it. */
@NullMarked
package juicebench.scenes.godot.project;

import org.jspecify.annotations.NullMarked;
