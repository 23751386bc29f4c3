/** The screen-shake scene. */
@NullMarked
package juicebench.scenes.screenshake;

import org.jspecify.annotations.NullMarked;
