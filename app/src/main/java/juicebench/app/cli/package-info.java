/** The command line. Results go to stdout, and warnings and errors to stderr. */
@NullMarked
package juicebench.app.cli;

import org.jspecify.annotations.NullMarked;
