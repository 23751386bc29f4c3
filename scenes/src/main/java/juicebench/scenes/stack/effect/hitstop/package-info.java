/** Freezes the game for a few frames. */
@NullMarked
package juicebench.scenes.stack.effect.hitstop;

import org.jspecify.annotations.NullMarked;
