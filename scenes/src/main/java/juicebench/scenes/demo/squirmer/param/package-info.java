/** The squirmer's parameters. */
@NullMarked
package juicebench.scenes.demo.squirmer.param;

import org.jspecify.annotations.NullMarked;
