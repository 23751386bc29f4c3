/** Shoves the camera. */
@NullMarked
package juicebench.scenes.stack.effect.kick;

import org.jspecify.annotations.NullMarked;
