package juicebench.scenes.ability;

/** A scene cannot do what is asked with these values. The message says why, and is fit to show. */
public final class UnfitException extends Exception {
    private static final long serialVersionUID = 1;

    public UnfitException(String reason) {
        super(reason);
    }
}
