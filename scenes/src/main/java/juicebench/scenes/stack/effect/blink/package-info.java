/** Hides and shows the subject by turns. */
@NullMarked
package juicebench.scenes.stack.effect.blink;

import org.jspecify.annotations.NullMarked;
