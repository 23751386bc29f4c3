/** The yard's built-in pictures. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.art;

import org.jspecify.annotations.NullMarked;
