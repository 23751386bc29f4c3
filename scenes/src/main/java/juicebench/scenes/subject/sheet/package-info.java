/** A picture file as frames and animations, whatever its format. */
@NullMarked
package juicebench.scenes.subject.sheet;

import org.jspecify.annotations.NullMarked;
