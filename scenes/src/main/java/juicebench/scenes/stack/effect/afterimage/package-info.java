/** Leaves fading copies of the subject. */
@NullMarked
package juicebench.scenes.stack.effect.afterimage;

import org.jspecify.annotations.NullMarked;
