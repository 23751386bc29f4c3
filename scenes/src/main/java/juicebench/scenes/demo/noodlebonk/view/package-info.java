/** Draws the Noodlebonk scene, and changes nothing. */
@NullMarked
package juicebench.scenes.demo.noodlebonk.view;

import org.jspecify.annotations.NullMarked;
