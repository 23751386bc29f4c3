/** The textures that Godot makes from settings, and how a resource's textures become pictures. */
@NullMarked
package juicebench.scenes.godot.texture;

import org.jspecify.annotations.NullMarked;
