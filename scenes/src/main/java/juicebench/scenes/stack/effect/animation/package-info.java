/** Plays another of the subject's animations. */
@NullMarked
package juicebench.scenes.stack.effect.animation;

import org.jspecify.annotations.NullMarked;
