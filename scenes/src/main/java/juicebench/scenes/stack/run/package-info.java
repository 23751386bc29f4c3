/** Plays a stack: its clocks, its firings, and its frame. */
@NullMarked
package juicebench.scenes.stack.run;

import org.jspecify.annotations.NullMarked;
