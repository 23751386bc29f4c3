/** The property sheet, with an editor for each type of parameter. */
@NullMarked
package juicebench.app.ui.sheet;

import org.jspecify.annotations.NullMarked;
