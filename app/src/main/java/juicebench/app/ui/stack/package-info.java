/** The stack's own parts of the window: its list, its gallery and its timeline. */
@NullMarked
package juicebench.app.ui.stack;

import org.jspecify.annotations.NullMarked;
