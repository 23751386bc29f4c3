/** One creature for Godot 4. */
@NullMarked
package juicebench.scenes.demo.noodlebonk.export;

import org.jspecify.annotations.NullMarked;
