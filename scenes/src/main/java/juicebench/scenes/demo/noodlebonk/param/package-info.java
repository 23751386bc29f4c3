/** The Noodlebonk's parameters. */
@NullMarked
package juicebench.scenes.demo.noodlebonk.param;

import org.jspecify.annotations.NullMarked;
