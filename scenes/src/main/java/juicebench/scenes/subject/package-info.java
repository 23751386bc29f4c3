/** Users' own sprites, as a file of any kind and as a scene. */
@NullMarked
package juicebench.scenes.subject;

import org.jspecify.annotations.NullMarked;
