/** The bars under the scene. */
@NullMarked
package juicebench.app.ui.timeline;

import org.jspecify.annotations.NullMarked;
