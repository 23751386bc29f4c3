package juicebench.shaders.godot;

/**
 * A piece of source text.
 *
 * @param file the name of the file that it is in, for messages
 * @param line where it starts, counted from 1
 * @param offset where it starts, in chars
 * @param opensLine whether only comments stand before it on its line
 */
public record Token(Kind kind, String text, String file, int line, int offset, boolean opensLine) {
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

    /** Other text in this place. */
    public Token replacedBy(Kind otherKind, String otherText) {
        return new Token(otherKind, otherText, file, line, offset, false);
    }

    public ShaderException error(String problem) {
        return new ShaderException(file, line, problem);
    }
}
