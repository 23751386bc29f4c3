/** What the user is told, and what they prefer. */
@NullMarked
package juicebench.app.workspace.user;

import org.jspecify.annotations.NullMarked;
