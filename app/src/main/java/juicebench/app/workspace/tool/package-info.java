/** Comparing and varying. */
@NullMarked
package juicebench.app.workspace.tool;

import org.jspecify.annotations.NullMarked;
