/** Presets and exports: all that leaves the window. */
@NullMarked
package juicebench.app.workspace.output;

import org.jspecify.annotations.NullMarked;
