/** The export's window. */
@NullMarked
package juicebench.app.ui.export;

import org.jspecify.annotations.NullMarked;
