/** Bullet, in the scene's own terms. No other package touches it. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.physics;

import org.jspecify.annotations.NullMarked;
