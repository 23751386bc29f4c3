/** Effects on the game's clock. They are timed in real seconds, and give a factor for the game's. */
@NullMarked
package juicebench.effects.time;

import org.jspecify.annotations.NullMarked;
