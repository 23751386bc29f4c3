/** Shader code as it is typed and saved. */
@NullMarked
package juicebench.app.workspace.code;

import org.jspecify.annotations.NullMarked;
