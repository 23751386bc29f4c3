/** Effects as Godot 4's scenes, resources and scripts. */
@NullMarked
package juicebench.scenes.godot.export;

import org.jspecify.annotations.NullMarked;
