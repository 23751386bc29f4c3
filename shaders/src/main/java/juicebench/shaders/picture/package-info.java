/** Pictures in memory, and their files. */
@NullMarked
package juicebench.shaders.picture;

import org.jspecify.annotations.NullMarked;
