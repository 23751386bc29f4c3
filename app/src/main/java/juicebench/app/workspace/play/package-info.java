/** What plays, where the playhead is, and the takes. */
@NullMarked
package juicebench.app.workspace.play;

import org.jspecify.annotations.NullMarked;
