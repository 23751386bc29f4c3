/** Palette files, as paint programs and palette sites save them. */
@NullMarked
package juicebench.app.palette;

import org.jspecify.annotations.NullMarked;
