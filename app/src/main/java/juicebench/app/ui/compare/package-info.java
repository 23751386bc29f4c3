/** The controls of a comparison and of the Variations grid. */
@NullMarked
package juicebench.app.ui.compare;

import org.jspecify.annotations.NullMarked;
