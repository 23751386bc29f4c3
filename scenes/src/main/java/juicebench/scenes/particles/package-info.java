/** One emitter on a stage, with the factory's emitters as its presets. */
@NullMarked
package juicebench.scenes.particles;

import org.jspecify.annotations.NullMarked;
