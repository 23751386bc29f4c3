/** The effects' shader sources, and the loading of resources and native libraries. */
@NullMarked
package juicebench.shaders;

import org.jspecify.annotations.NullMarked;
