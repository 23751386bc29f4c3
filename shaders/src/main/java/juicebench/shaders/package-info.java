/** The effects' shader sources. */
@NullMarked
package juicebench.shaders;

import org.jspecify.annotations.NullMarked;
