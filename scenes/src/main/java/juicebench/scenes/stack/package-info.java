/** The seventh scene: effects stacked on a subject, and the events that fire them. */
@NullMarked
package juicebench.scenes.stack;

import org.jspecify.annotations.NullMarked;
