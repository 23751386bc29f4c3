/** Shoves the subject. */
@NullMarked
package juicebench.scenes.stack.effect.knockback;

import org.jspecify.annotations.NullMarked;
