/** The tabs under the scene. */
@NullMarked
package juicebench.app.ui.info;

import org.jspecify.annotations.NullMarked;
