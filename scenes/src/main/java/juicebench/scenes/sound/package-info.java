/** What the built-in sounds are made from. */
@NullMarked
package juicebench.scenes.sound;

import org.jspecify.annotations.NullMarked;
