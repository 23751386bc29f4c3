/** Squashes or stretches the subject. */
@NullMarked
package juicebench.scenes.stack.effect.squash;

import org.jspecify.annotations.NullMarked;
