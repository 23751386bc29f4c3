package juicebench.scenes.file;

/** Something the user gave cannot be used. The message says where, what was wrong, and what would be right. */
public class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }
}
