/** Opens an OpenGL context with no window, on each platform. */
@NullMarked
package juicebench.shaders.gl.context;

import org.jspecify.annotations.NullMarked;
