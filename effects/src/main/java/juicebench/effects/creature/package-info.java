/**
 * A soft 2D creature, after "How I made the look of Noodlebonks" by ggauroras. Angles are in degrees, clockwise with y
 * down.
 */
@NullMarked
package juicebench.effects.creature;

import org.jspecify.annotations.NullMarked;
