package juicebench.scenes.param;

import org.jspecify.annotations.Nullable;

/** A value that a parameter cannot take. The message says what was wrong and what would be right. */
public final class BadValueException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    public BadValueException(String message) {
        super(message);
    }

    public static BadValueException expected(String right, @Nullable Object found) {
        String quoted = found instanceof String ? "\"" + found + "\"" : String.valueOf(found);
        return new BadValueException("expected " + right + ", but found "
                + (quoted.length() > LONGEST_QUOTE ? quoted.substring(0, LONGEST_QUOTE) + "..." : quoted));
    }
}
