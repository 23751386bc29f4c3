/** The entry point. */
@NullMarked
package juicebench.app;

import org.jspecify.annotations.NullMarked;
