/** The Noodlebonk scene, and its takes. Lengths are in the scene's pixels, and angles in degrees clockwise. */
@NullMarked
package juicebench.scenes.demo.noodlebonk;

import org.jspecify.annotations.NullMarked;
