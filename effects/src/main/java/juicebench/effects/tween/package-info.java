/** How a value travels from one end to the other. */
@NullMarked
package juicebench.effects.tween;

import org.jspecify.annotations.NullMarked;
