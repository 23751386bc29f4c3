/** Files: where they live, writing them safely, JSON, and saying what went wrong. */
@NullMarked
package juicebench.app.store;

import org.jspecify.annotations.NullMarked;
