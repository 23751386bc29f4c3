/** The Code tab, and bringing shaders in. */
@NullMarked
package juicebench.app.ui.code;

import org.jspecify.annotations.NullMarked;
