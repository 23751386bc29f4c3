/** Menus and questions for presets. */
@NullMarked
package juicebench.app.ui.preset;

import org.jspecify.annotations.NullMarked;
