/** Draws a tree of nodes as Godot does. */
@NullMarked
package juicebench.scenes.subject.view;

import org.jspecify.annotations.NullMarked;
