package juicebench.app.store;

import juicebench.scenes.file.BadInputException;

/** A write would replace something that is not ours to replace. It can be repeated once the user has agreed. */
public final class OccupiedException extends BadInputException {
    private static final long serialVersionUID = 1;

    /** {@code message} says what is in the way, with no advice, since the window and the command line give their own. */
    public OccupiedException(String message) {
        super(message);
    }
}
