/** What every effect of a stack has in common. Each kind has a package of its own below this one. */
@NullMarked
package juicebench.scenes.stack.effect;

import org.jspecify.annotations.NullMarked;
