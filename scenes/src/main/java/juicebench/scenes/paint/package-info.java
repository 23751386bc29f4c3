/** Pictures, and drawing them. */
@NullMarked
package juicebench.scenes.paint;

import org.jspecify.annotations.NullMarked;
