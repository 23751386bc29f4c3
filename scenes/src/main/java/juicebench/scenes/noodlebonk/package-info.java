/** The Noodlebonk scene. Lengths are in the scene's pixels, and angles in degrees clockwise. */
@NullMarked
package juicebench.scenes.noodlebonk;

import org.jspecify.annotations.NullMarked;
