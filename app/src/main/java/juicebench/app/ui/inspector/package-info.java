/** The right-hand side, round the sheet. */
@NullMarked
package juicebench.app.ui.inspector;

import org.jspecify.annotations.NullMarked;
