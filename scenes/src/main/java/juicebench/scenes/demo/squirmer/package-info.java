/** The squirmer scene, and its takes. Angles are in degrees, clockwise. */
@NullMarked
package juicebench.scenes.demo.squirmer;

import org.jspecify.annotations.NullMarked;
