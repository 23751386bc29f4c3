/** Puts the parts of the window together. */
@NullMarked
package juicebench.app.ui.shell;

import org.jspecify.annotations.NullMarked;
