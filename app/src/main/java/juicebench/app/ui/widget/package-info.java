/** Small controls that know nothing of scenes. */
@NullMarked
package juicebench.app.ui.widget;

import org.jspecify.annotations.NullMarked;
