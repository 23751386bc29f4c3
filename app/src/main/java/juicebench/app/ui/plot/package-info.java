/** Draws numbers against time. */
@NullMarked
package juicebench.app.ui.plot;

import org.jspecify.annotations.NullMarked;
