/** Draws solids in 3D, with shadows. */
@NullMarked
package juicebench.shaders.gl.solid;

import org.jspecify.annotations.NullMarked;
