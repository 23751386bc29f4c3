/** The squirmer's sounds. */
@NullMarked
package juicebench.scenes.demo.squirmer.sound;

import org.jspecify.annotations.NullMarked;
