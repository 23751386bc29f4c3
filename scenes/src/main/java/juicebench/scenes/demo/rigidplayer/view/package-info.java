/** Draws the yard, and changes nothing. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.view;

import org.jspecify.annotations.NullMarked;
