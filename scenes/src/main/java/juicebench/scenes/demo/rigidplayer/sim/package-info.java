/** The player, the machines and the camera, tick by tick. Nothing here draws. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.sim;

import org.jspecify.annotations.NullMarked;
