/** The squirmer's built-in pictures. */
@NullMarked
package juicebench.scenes.demo.squirmer.art;

import org.jspecify.annotations.NullMarked;
