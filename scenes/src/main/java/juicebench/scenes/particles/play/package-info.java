/** Playing and drawing emitters, wherever they are shown. */
@NullMarked
package juicebench.scenes.particles.play;

import org.jspecify.annotations.NullMarked;
