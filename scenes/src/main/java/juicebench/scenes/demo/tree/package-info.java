/** The swaying tree and its landscape, which two scenes share. */
@NullMarked
package juicebench.scenes.demo.tree;

import org.jspecify.annotations.NullMarked;
