/** The worm, the ship and the rules of their fight. Nothing here draws. */
@NullMarked
package juicebench.scenes.demo.squirmer.sim;

import org.jspecify.annotations.NullMarked;
