/** Plays a scene through time. */
@NullMarked
package juicebench.scenes.playback;

import org.jspecify.annotations.NullMarked;
