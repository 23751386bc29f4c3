package juicebench.shaders.godot;

/**
 * A piece of source text.
 *
 * @param line where it starts, counted from 1
 * @param offset where it starts, in chars
 */
public record Token(Kind kind, String text, int line, int offset) {
    public enum Kind {
        NAME,
        NUMBER,
        STRING,
        SYMBOL,
        COMMENT,
        /** Text that is no token: a stray character, or a comment or string that never ends. */
        INVALID,
        END
    }

    public boolean is(String expected) {
        return text.equals(expected);
    }

    public int end() {
        return offset + text.length();
    }
}
