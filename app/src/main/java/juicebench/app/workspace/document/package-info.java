/** The open documents, and the pictures that they use. */
@NullMarked
package juicebench.app.workspace.document;

import org.jspecify.annotations.NullMarked;
