/** Turns the subject one colour for a moment. */
@NullMarked
package juicebench.scenes.stack.effect.flash;

import org.jspecify.annotations.NullMarked;
