package juicebench.scenes.canvas;

/** What a part of a frame is for. */
public enum Layer {
    /** Scenery. */
    BACKDROP,
    /** The effect and what it acts on. */
    SUBJECT,
    /** Labels and diagrams. */
    OVERLAY
}
