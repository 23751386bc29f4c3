/** Sways the subject in a wind. */
@NullMarked
package juicebench.scenes.stack.effect.sway;

import org.jspecify.annotations.NullMarked;
