/** The flying-leaves scene. */
@NullMarked
package juicebench.scenes.demo.flyingleaves;

import org.jspecify.annotations.NullMarked;
