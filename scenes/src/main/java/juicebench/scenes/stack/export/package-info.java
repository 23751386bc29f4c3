/** A stack as one node for Godot 4, and a demo of it. */
@NullMarked
package juicebench.scenes.stack.export;

import org.jspecify.annotations.NullMarked;
