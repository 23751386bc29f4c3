/** Presets: their files, the library, and editing one with undo. */
@NullMarked
package juicebench.app.preset;

import org.jspecify.annotations.NullMarked;
