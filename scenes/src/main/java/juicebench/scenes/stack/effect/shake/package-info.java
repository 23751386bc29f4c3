/** Shakes the camera. */
@NullMarked
package juicebench.scenes.stack.effect.shake;

import org.jspecify.annotations.NullMarked;
