/** Writes frames in each picture format. */
@NullMarked
package juicebench.app.export.picture;

import org.jspecify.annotations.NullMarked;
