/** Changes to a stack, and its effects and events as plain data. */
@NullMarked
package juicebench.scenes.stack.edit;

import org.jspecify.annotations.NullMarked;
