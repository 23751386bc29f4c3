/** Parameters. Each is declared once; its row in the sheet, its JSON, its checks and its documentation follow from that. */
@NullMarked
package juicebench.scenes.param;

import org.jspecify.annotations.NullMarked;
