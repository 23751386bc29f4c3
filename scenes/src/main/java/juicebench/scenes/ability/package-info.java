/** What only some scenes can do. Ask with {@code scene.as(HasPalette.class)}. */
@NullMarked
package juicebench.scenes.ability;

import org.jspecify.annotations.NullMarked;
