/** All of the window's state, with no JavaFX. */
@NullMarked
package juicebench.app.workspace;

import org.jspecify.annotations.NullMarked;
