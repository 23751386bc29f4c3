/** A ShaderMaterial's parameters, read from a game's files and written back. */
@NullMarked
package juicebench.scenes.godot.material;

import org.jspecify.annotations.NullMarked;
