/** Reads and writes Godot's text files. */
@NullMarked
package juicebench.scenes.godot.resource;

import org.jspecify.annotations.NullMarked;
