/** The Noodlebonk's built-in pictures. */
@NullMarked
package juicebench.scenes.demo.noodlebonk.art;

import org.jspecify.annotations.NullMarked;
