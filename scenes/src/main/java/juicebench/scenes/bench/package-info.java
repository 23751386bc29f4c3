/** The benchmark's workloads, which run on the scenes' own code. The Godot project in benchmark/ does the same work. */
@NullMarked
package juicebench.scenes.bench;

import org.jspecify.annotations.NullMarked;
