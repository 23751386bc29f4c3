/** The list of scenes and of the user's files. */
@NullMarked
package juicebench.app.ui.sidebar;

import org.jspecify.annotations.NullMarked;
