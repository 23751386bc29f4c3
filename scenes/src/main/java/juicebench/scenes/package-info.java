/** The catalogue of scenes. */
@NullMarked
package juicebench.scenes;

import org.jspecify.annotations.NullMarked;
