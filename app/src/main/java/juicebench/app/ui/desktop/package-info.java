/** Dialogs, and what the window asks of the operating system. */
@NullMarked
package juicebench.app.ui.desktop;

import org.jspecify.annotations.NullMarked;
