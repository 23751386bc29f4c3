package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import juicebench.shaders.godot.Token.Kind;

/** Walks tokens, stepping over comments. */
public final class Cursor {
    // Well within a thread's stack, and within what a driver's compiler survives.
    private static final int DEEPEST = 400;

    private final List<Token> tokens = new ArrayList<>();
    // By the position of the token that follows them.
    private final Map<Integer, List<Token>> comments = new HashMap<>();
    private int position;
    private int depth;

    /** The last token must be of kind END. */
    public Cursor(List<Token> all) {
        for (Token token : all) {
            if (token.kind() == Kind.COMMENT) {
                comments.computeIfAbsent(tokens.size(), unused -> new ArrayList<>())
                        .add(token);
            } else {
                tokens.add(token);
            }
        }
    }

    public Token peek() {
        return peek(0);
    }

    /** -1 gives the token that was read last. */
    public Token peek(int ahead) {
        return tokens.get(Math.max(0, Math.min(position + ahead, tokens.size() - 1)));
    }

    public boolean at(String text) {
        return peek().is(text);
    }

    public Token next() {
        Token token = peek();
        if (token.kind() == Kind.END) {
            throw token.error("the file ends too soon; a ';' or a '}' is missing");
        }
        if (token.kind() == Kind.INVALID || token.is("#") || token.is("##")) {
            throw token.error(
                    switch (token.text().charAt(0)) {
                        case '/' -> "this comment is never closed with */";
                        case '"' -> "this string is never closed";
                        case '#' -> "a # can only start a line";
                        default -> "'" + token.text() + "' cannot be used outside a comment";
                    });
        }
        position++;
        return token;
    }

    public boolean accept(String text) {
        boolean found = at(text);
        if (found) {
            next();
        }
        return found;
    }

    public void expect(String text) {
        // What is missing belongs after the last word, which may be on an earlier line.
        Token last = peek(-1);
        Token token = next();
        if (!token.is(text)) {
            throw (text.equals(";") ? last : token).error("expected '" + text + "' but found '" + token.text() + "'");
        }
    }

    Token name() {
        Token token = next();
        if (token.kind() != Kind.NAME) {
            throw token.error("expected a name but found '" + token.text() + "'");
        }
        return token;
    }

    public int position() {
        return position;
    }

    /** Those that have been read since the position was {@code start}. */
    public List<Token> since(int start) {
        return tokens.subList(start, position);
    }

    /** The position just after the brace that closes the one read last. */
    public int endOfBraces() {
        int at = position;
        for (int open = 1; open > 0 && at < tokens.size(); at++) {
            open += tokens.get(at).is("{") ? 1 : tokens.get(at).is("}") ? -1 : 0;
        }
        return at;
    }

    /** For a reader's recursion, so that no input can overflow the stack. */
    public <T> T nested(Supplier<T> reading) {
        if (++depth > DEEPEST) {
            throw peek().error("this is nested more than " + DEEPEST + " deep; split it up");
        }
        T result = reading.get();
        depth--;
        return result;
    }

    /** The text of a documentation comment ahead, or else of the comments on the lines just above the next word. */
    String commentAhead() {
        List<String> above = new ArrayList<>();
        int nextLine = 0;
        for (Token comment : comments.getOrDefault(position, List.of())) {
            if (comment.line() != nextLine) {
                above.clear();
            }
            boolean documents = comment.text().startsWith("/**");
            // One that ends as a statement does is code that has been switched off.
            if (documents || (comment.opensLine() && !comment.text().strip().endsWith(";"))) {
                above.add(plain(comment));
            }
            nextLine = documents
                    ? peek().line()
                    : comment.line() + (int) comment.text().lines().count();
        }
        return nextLine == peek().line() ? String.join(" ", above).strip() : "";
    }

    /** The text of a comment after the token just read, on its line, or nothing. */
    String commentBehind() {
        return comments.getOrDefault(position, List.of()).stream()
                .limit(1)
                .filter(comment -> !comment.opensLine() && !comment.text().startsWith("/**"))
                .map(Cursor::plain)
                .findFirst()
                .orElse("");
    }

    private static String plain(Token comment) {
        return comment.text()
                .replaceAll("^(//+|/\\*+|\\\\)|\\*/$", "")
                .replaceAll("(?m)^[ \\t]*+\\*", "")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
