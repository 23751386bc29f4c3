/** Users' shader files, and the Godot files around them. */
@NullMarked
package juicebench.app.shader;

import org.jspecify.annotations.NullMarked;
