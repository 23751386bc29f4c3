/** What the names and the expressions of a shader stand for, while it is checked. */
@NullMarked
package juicebench.shaders.godot.check.symbol;

import org.jspecify.annotations.NullMarked;
