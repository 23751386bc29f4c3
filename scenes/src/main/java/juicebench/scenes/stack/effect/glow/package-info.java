/** Runs pulses of light over the subject. */
@NullMarked
package juicebench.scenes.stack.effect.glow;

import org.jspecify.annotations.NullMarked;
