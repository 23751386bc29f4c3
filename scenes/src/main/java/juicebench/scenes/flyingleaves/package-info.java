/** The flying-leaves scene. */
@NullMarked
package juicebench.scenes.flyingleaves;

import org.jspecify.annotations.NullMarked;
