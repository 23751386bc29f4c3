/** Reads users' text and JSON, and words what is wrong with them. */
@NullMarked
package juicebench.scenes.file;

import org.jspecify.annotations.NullMarked;
