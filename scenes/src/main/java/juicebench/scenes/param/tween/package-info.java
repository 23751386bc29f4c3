/** A value that is animated: from, to, a duration and an ease. */
@NullMarked
package juicebench.scenes.param.tween;

import org.jspecify.annotations.NullMarked;
