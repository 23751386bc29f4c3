/** The stack's own pictures. */
@NullMarked
package juicebench.scenes.stack.art;

import org.jspecify.annotations.NullMarked;
