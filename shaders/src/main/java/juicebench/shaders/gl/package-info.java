/** Offscreen OpenGL 3.3. Every object here belongs to the thread that opened the context. Pixels count from the top left, and a target stores its top row first, so nothing is flipped on reading. */
@NullMarked
package juicebench.shaders.gl;

import org.jspecify.annotations.NullMarked;
