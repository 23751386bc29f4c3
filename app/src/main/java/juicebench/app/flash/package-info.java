/** Checks a document or a GIF for flashes, and finds their cause. */
@NullMarked
package juicebench.app.flash;

import org.jspecify.annotations.NullMarked;
