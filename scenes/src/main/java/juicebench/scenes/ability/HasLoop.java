package juicebench.scenes.ability;

import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;

/** A scene whose picture can repeat exactly. */
public interface HasLoop extends Scene {
    /** The nearest thing to this document that does, after a multiple of {@code grain} ticks. */
    Cycle cycle(Document document, int grain) throws UnfitException;
}
