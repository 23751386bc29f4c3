/** Animations, sprite sheets and Godot projects. */
@NullMarked
package juicebench.app.export;

import org.jspecify.annotations.NullMarked;
