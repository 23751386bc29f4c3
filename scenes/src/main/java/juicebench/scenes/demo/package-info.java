/** The built-in scenes. */
@NullMarked
package juicebench.scenes.demo;

import org.jspecify.annotations.NullMarked;
