/** What a stack's document means: its effects with their values and files, its subject and its look. */
@NullMarked
package juicebench.scenes.stack.model;

import org.jspecify.annotations.NullMarked;
