/** The open project's files, a scene's nodes, and writing values back. */
@NullMarked
package juicebench.app.ui.project;

import org.jspecify.annotations.NullMarked;
