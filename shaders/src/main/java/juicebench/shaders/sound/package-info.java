/** Reads WAV and Ogg Vorbis files. */
@NullMarked
package juicebench.shaders.sound;

import org.jspecify.annotations.NullMarked;
