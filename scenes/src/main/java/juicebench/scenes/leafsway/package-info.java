/** The leaf-sway scene. */
@NullMarked
package juicebench.scenes.leafsway;

import org.jspecify.annotations.NullMarked;
