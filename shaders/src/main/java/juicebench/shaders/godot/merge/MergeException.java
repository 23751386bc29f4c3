package juicebench.shaders.godot.merge;

/** A shader cannot join the others. The message names it and says why, and is fit to show. */
public final class MergeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MergeException(MergeStage stage, String reason) {
        super("\"" + stage.name() + "\" cannot be merged: " + reason);
    }
}
