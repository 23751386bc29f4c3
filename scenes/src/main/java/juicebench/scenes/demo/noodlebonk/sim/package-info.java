/** The creatures and their box, tick by tick. Nothing here draws. */
@NullMarked
package juicebench.scenes.demo.noodlebonk.sim;

import org.jspecify.annotations.NullMarked;
