/** The controls for each type of value. */
@NullMarked
package juicebench.app.ui.sheet.editor;

import org.jspecify.annotations.NullMarked;
