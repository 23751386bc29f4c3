/** Lets a part of the subject lag behind it. */
@NullMarked
package juicebench.scenes.stack.effect.lag;

import org.jspecify.annotations.NullMarked;
