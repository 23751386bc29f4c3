/** WCAG 2.3.1's general and red flash thresholds, for any run of pictures. */
@NullMarked
package juicebench.app.flash.meter;

import org.jspecify.annotations.NullMarked;
