/** Turns documents into frames: live on a thread of its own, or one at a time. */
@NullMarked
package juicebench.app.engine;

import org.jspecify.annotations.NullMarked;
