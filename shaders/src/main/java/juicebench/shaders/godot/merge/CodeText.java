package juicebench.shaders.godot.merge;

import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/** Lays tokens out as code again, with the line breaks and the spaces that they had. */
final class CodeText {
    private final StringBuilder text = new StringBuilder();
    private @Nullable Token last;
    private int depth;

    /** With {@code replacement} in the token's place. */
    void add(Token token, String replacement) {
        depth -= token.is("}") || token.is(")") ? 1 : 0;
        if (last != null && (token.line() > last.line() || !token.file().equals(last.file()))) {
            text.append('\n').append("\t".repeat(Math.max(0, depth)));
        } else if (last != null && (token.offset() != last.end() || wouldJoin(replacement))) {
            text.append(' ');
        }
        text.append(replacement);
        depth += token.is("{") || token.is("(") ? 1 : 0;
        last = token;
    }

    /** Something of ours, with no space before it. */
    void insert(String code) {
        text.append(code);
    }

    /** Goes on as if this token had been written last, and nothing stood between it and the next. */
    void skipTo(Token next) {
        last = new Token(next.kind(), "", next.file(), next.line(), next.offset(), false);
    }

    /** A macro can put two tokens side by side that would read as one. */
    private boolean wouldJoin(String next) {
        return !next.isEmpty()
                && !text.isEmpty()
                && ("" + text.charAt(text.length() - 1) + next.charAt(0)).matches("\\w\\w|\\+\\+|--|/[/*]");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
