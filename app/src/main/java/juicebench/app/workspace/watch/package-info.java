/** Values that tell their listeners when they change. */
@NullMarked
package juicebench.app.workspace.watch;

import org.jspecify.annotations.NullMarked;
