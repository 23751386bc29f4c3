/** The window. All of it runs on the JavaFX thread. */
@NullMarked
package juicebench.app.ui;

import org.jspecify.annotations.NullMarked;
