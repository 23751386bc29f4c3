/** Which frames an export has, and drawing them. */
@NullMarked
package juicebench.app.export.clip;

import org.jspecify.annotations.NullMarked;
