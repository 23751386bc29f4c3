/** A courier in a building yard, on four kinds of physics body. */
@NullMarked
package juicebench.scenes.demo.rigidplayer;

import org.jspecify.annotations.NullMarked;
