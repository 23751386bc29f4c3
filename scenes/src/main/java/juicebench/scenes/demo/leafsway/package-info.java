/** The leaf-sway scene. */
@NullMarked
package juicebench.scenes.demo.leafsway;

import org.jspecify.annotations.NullMarked;
