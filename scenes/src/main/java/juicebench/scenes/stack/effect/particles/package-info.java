/** Particles round the subject. */
@NullMarked
package juicebench.scenes.stack.effect.particles;

import org.jspecify.annotations.NullMarked;
