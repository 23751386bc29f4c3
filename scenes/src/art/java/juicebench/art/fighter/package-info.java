/** Draws the stack's hero and foe, as puppets whose parts are posed for each frame. */
@NullMarked
package juicebench.art.fighter;

import org.jspecify.annotations.NullMarked;
