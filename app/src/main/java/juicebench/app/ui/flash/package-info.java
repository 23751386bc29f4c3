/** Shows what the flash check has found. */
@NullMarked
package juicebench.app.ui.flash;

import org.jspecify.annotations.NullMarked;
