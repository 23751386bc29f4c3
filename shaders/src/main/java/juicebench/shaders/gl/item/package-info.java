/** Flat pictures, drawn as Godot draws its canvas items: in batches, or each through its shader. */
@NullMarked
package juicebench.shaders.gl.item;

import org.jspecify.annotations.NullMarked;
