/** The pictures of the factory emitters. */
@NullMarked
package juicebench.scenes.particles.art;

import org.jspecify.annotations.NullMarked;
