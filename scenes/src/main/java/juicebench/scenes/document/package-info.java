/** A document, and the scene that plays it. One rule holds throughout: a frame is a function of the document and the tick. */
@NullMarked
package juicebench.scenes.document;

import org.jspecify.annotations.NullMarked;
