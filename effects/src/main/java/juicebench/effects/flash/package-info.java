/** A flash that holds, and then fades. */
@NullMarked
package juicebench.effects.flash;

import org.jspecify.annotations.NullMarked;
