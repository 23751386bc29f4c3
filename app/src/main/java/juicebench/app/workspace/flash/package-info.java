/** Checks what is open for flashes, and keeps them from those who ask for that. */
@NullMarked
package juicebench.app.workspace.flash;

import org.jspecify.annotations.NullMarked;
