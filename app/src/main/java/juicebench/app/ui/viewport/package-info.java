/** The scene's picture, and what lies over it. */
@NullMarked
package juicebench.app.ui.viewport;

import org.jspecify.annotations.NullMarked;
