/** Swaying and flying leaves, after Nekoto's "Fluffy 2D Pixel Art Trees!". */
@NullMarked
package juicebench.effects.leaves;

import org.jspecify.annotations.NullMarked;
