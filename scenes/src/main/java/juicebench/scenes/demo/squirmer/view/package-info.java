/** Draws the squirmer, and changes nothing. */
@NullMarked
package juicebench.scenes.demo.squirmer.view;

import org.jspecify.annotations.NullMarked;
