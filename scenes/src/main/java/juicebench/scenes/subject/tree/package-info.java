/** A Godot scene as its nodes, with its instances put in and its resources read. */
@NullMarked
package juicebench.scenes.subject.tree;

import org.jspecify.annotations.NullMarked;
