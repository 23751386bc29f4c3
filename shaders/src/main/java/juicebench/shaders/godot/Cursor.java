package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.List;
import juicebench.shaders.godot.Token.Kind;

/** Walks tokens, stepping over comments. */
final class Cursor {
    private final List<Token> tokens;
    private int index;

    /** The last token must be of kind END. */
    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        int at = index;
        while (tokens.get(at).kind() == Kind.COMMENT) {
            at++;
        }
        return tokens.get(at);
    }

    Token next() {
        while (tokens.get(index).kind() == Kind.COMMENT) {
            index++;
        }
        Token token = tokens.get(index);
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
        index++;
        return token;
    }

    boolean accept(String text) {
        boolean found = peek().is(text);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String text) {
        // What is missing belongs after the last word, which may be on an earlier line.
        Token last = tokens.get(Math.max(0, index - 1));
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

    /** The text of a documentation comment ahead, or else of the comments on the lines just above the next word. */
    String commentAhead() {
        List<String> above = new ArrayList<>();
        int nextLine = 0;
        for (int at = index; tokens.get(at).kind() == Kind.COMMENT; at++) {
            Token comment = tokens.get(at);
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
        Token token = tokens.get(index);
        return token.kind() == Kind.COMMENT
                        && !token.opensLine()
                        && !token.text().startsWith("/**")
                ? plain(token)
                : "";
    }

    private static String plain(Token comment) {
        return comment.text()
                .replaceAll("^(//+|/\\*+|\\\\)|\\*/$", "")
                .replaceAll("(?m)^[ \\t]*+\\*", "")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
