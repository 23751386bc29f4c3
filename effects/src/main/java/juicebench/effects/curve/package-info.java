/** Values that change over a life, read from 0 at birth to 1 at death. */
@NullMarked
package juicebench.effects.curve;

import org.jspecify.annotations.NullMarked;
