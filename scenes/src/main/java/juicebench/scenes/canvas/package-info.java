/** The canvas that a scene draws on, and the pictures that it draws. */
@NullMarked
package juicebench.scenes.canvas;

import org.jspecify.annotations.NullMarked;
