/** Scales and turns the subject on a spring. */
@NullMarked
package juicebench.scenes.stack.effect.punch;

import org.jspecify.annotations.NullMarked;
