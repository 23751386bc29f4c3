/** Changes to a user's scenes and resources, which leave every other byte as it is. */
@NullMarked
package juicebench.scenes.godot.edit;

import org.jspecify.annotations.NullMarked;
