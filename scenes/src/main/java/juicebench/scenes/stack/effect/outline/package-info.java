/** Inks round the subject. */
@NullMarked
package juicebench.scenes.stack.effect.outline;

import org.jspecify.annotations.NullMarked;
