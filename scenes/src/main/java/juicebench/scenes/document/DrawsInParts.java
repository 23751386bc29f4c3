package juicebench.scenes.document;

import juicebench.scenes.canvas.Canvas;

/** A simulation that can draw a part of its frame alone, so that a very large frame need never be whole in memory. */
public interface DrawsInParts {
    default boolean drawsInParts(Document document) {
        return true;
    }

    /** Draws as much as the canvas has room for, with this pixel of the frame at its top left. */
    void drawFrom(int left, int top, Canvas canvas, Document document);
}
