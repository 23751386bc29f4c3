/** What a scene is. One rule holds throughout: a frame is a function of the scene, the values, the seed, the take and the tick. */
@NullMarked
package juicebench.scenes.contract;

import org.jspecify.annotations.NullMarked;
