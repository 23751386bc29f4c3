/** The screen-shake scene. */
@NullMarked
package juicebench.scenes.demo.screenshake;

import org.jspecify.annotations.NullMarked;
