/** Burns the subject away. */
@NullMarked
package juicebench.scenes.stack.effect.dissolve;

import org.jspecify.annotations.NullMarked;
