/** Zooms the camera in and out. */
@NullMarked
package juicebench.scenes.stack.effect.zoom;

import org.jspecify.annotations.NullMarked;
