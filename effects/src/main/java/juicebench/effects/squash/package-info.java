/** Squash and stretch: a body keeps its bulk while a blow flattens it. */
@NullMarked
package juicebench.effects.squash;

import org.jspecify.annotations.NullMarked;
