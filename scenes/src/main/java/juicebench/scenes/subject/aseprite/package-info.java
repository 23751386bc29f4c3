/** Aseprite's own files and its exported sheets, by the format that its authors publish. */
@NullMarked
package juicebench.scenes.subject.aseprite;

import org.jspecify.annotations.NullMarked;
