/** Plays a sound. */
@NullMarked
package juicebench.scenes.stack.effect.sound;

import org.jspecify.annotations.NullMarked;
