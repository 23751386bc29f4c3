/** An emitter as one of Godot's own nodes. */
@NullMarked
package juicebench.scenes.particles.export;

import org.jspecify.annotations.NullMarked;
