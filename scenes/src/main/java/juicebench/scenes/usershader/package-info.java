/** The scene that runs a user's own shader. */
@NullMarked
package juicebench.scenes.usershader;

import org.jspecify.annotations.NullMarked;
