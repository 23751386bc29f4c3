/** Hangs a chain on the subject. */
@NullMarked
package juicebench.scenes.stack.effect.tail;

import org.jspecify.annotations.NullMarked;
