/** A shader's uniforms as parameters. */
@NullMarked
package juicebench.scenes.param.uniform;

import org.jspecify.annotations.NullMarked;
