/** The Godot project that the user has open. */
@NullMarked
package juicebench.app.workspace.project;

import org.jspecify.annotations.NullMarked;
