/** The yard's shapes, and their two UV sets. Lengths are in metres: x runs right, y up, and z towards the viewer. */
@NullMarked
package juicebench.scenes.demo.rigidplayer.model;

import org.jspecify.annotations.NullMarked;
