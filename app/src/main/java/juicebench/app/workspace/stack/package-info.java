/** The stack in front: which effect is picked, and what the panel and the timeline do to it. */
@NullMarked
package juicebench.app.workspace.stack;

import org.jspecify.annotations.NullMarked;
