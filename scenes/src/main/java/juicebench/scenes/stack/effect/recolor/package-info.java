/** Swaps some of the subject's colours. */
@NullMarked
package juicebench.scenes.stack.effect.recolor;

import org.jspecify.annotations.NullMarked;
