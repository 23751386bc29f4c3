package juicebench.shaders.godot.check;

import java.util.List;
import java.util.function.Supplier;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Token.Kind;

/** Walks a shader's tokens without its comments, and can look ahead. */
final class Tokens {
    // Well within a thread's stack, and within what a driver's compiler survives.
    private static final int DEEPEST = 400;

    private final List<Token> tokens;
    private int position;
    private int depth;

    /** The last token must be of kind END. */
    Tokens(List<Token> all) {
        tokens = all.stream().filter(token -> token.kind() != Kind.COMMENT).toList();
    }

    Token peek() {
        return peek(0);
    }

    /** -1 gives the token that was read last. */
    Token peek(int ahead) {
        return tokens.get(Math.max(0, Math.min(position + ahead, tokens.size() - 1)));
    }

    Token next() {
        Token token = peek();
        if (token.kind() == Kind.END) {
            throw token.error("the file ends too soon; a ';' or a '}' is missing");
        }
        position++;
        return token;
    }

    boolean at(String text) {
        return peek().is(text);
    }

    boolean accept(String text) {
        boolean found = at(text);
        position += found ? 1 : 0;
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw missing(text);
        }
    }

    ShaderException missing(String text) {
        // A semicolon belongs after the last word, which may be on an earlier line.
        return peek(text.equals(";") ? -1 : 0).error("expected '" + text + "' but found '" + peek().text() + "'");
    }

    int position() {
        return position;
    }

    /** Those that have been read since the position was {@code start}. */
    List<Token> since(int start) {
        return tokens.subList(start, position);
    }

    /** The position just after the brace that closes the one read last. */
    int endOfBraces() {
        int at = position;
        for (int open = 1; open > 0 && at < tokens.size(); at++) {
            open += tokens.get(at).is("{") ? 1 : tokens.get(at).is("}") ? -1 : 0;
        }
        return at;
    }

    /** All recursion goes through here, so that no input can overflow the stack. */
    <T> T nested(Supplier<T> reading) {
        if (++depth > DEEPEST) {
            throw peek().error("this is nested more than " + DEEPEST + " deep; split it up");
        }
        T result = reading.get();
        depth--;
        return result;
    }
}
