/** Writes tuned values into a game's files, and takes them back. */
@NullMarked
package juicebench.app.apply;

import org.jspecify.annotations.NullMarked;
