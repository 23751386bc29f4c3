/** A document as a preset file. */
@NullMarked
package juicebench.scenes.preset;

import org.jspecify.annotations.NullMarked;
