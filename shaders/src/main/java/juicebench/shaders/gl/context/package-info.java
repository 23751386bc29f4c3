/** Opens an OpenGL context with no window, on each platform, and has what all drawing in one shares. */
@NullMarked
package juicebench.shaders.gl.context;

import org.jspecify.annotations.NullMarked;
