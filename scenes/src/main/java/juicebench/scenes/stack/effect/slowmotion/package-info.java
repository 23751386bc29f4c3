/** Slows the game for a moment. */
@NullMarked
package juicebench.scenes.stack.effect.slowmotion;

import org.jspecify.annotations.NullMarked;
