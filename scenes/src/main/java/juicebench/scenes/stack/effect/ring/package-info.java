/** Draws a ring that spreads from the subject. */
@NullMarked
package juicebench.scenes.stack.effect.ring;

import org.jspecify.annotations.NullMarked;
