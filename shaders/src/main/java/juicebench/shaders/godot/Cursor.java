package juicebench.shaders.godot;

import java.util.List;
import juicebench.shaders.godot.Token.Kind;

/** Walks the tokens of one file, stepping over comments. */
final class Cursor {
    private final String file;
    private final List<Token> tokens;
    private int index;

    Cursor(String file, String source) {
        this.file = file;
        tokens = Lexer.tokens(source);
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
            throw error(token, "the file ends too soon; a ';' or a '}' is missing");
        }
        if (token.kind() == Kind.INVALID) {
            throw error(
                    token,
                    switch (token.text().charAt(0)) {
                        case '/' -> "this comment is never closed with */";
                        case '"' -> "this string is never closed";
                        default -> "'" + token.text() + "' cannot be used outside a comment";
                    });
        }
        if (token.is("#")) {
            throw error(token, "preprocessor lines are not supported");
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
        Token token = next();
        if (!token.is(text)) {
            throw error(token, "expected '" + text + "' but found '" + token.text() + "'");
        }
    }

    Token name() {
        Token token = next();
        if (token.kind() != Kind.NAME) {
            throw error(token, "expected a name but found '" + token.text() + "'");
        }
        return token;
    }

    /** The text of the documentation comment just ahead, or nothing. */
    String commentAhead() {
        String found = "";
        for (int at = index; tokens.get(at).kind() == Kind.COMMENT; at++) {
            String text = tokens.get(at).text();
            if (text.startsWith("/**") && text.length() > 4) {
                found = text.substring(3, text.length() - 2)
                        .replaceAll("(?m)^\\s*\\*", "")
                        .replaceAll("\\s+", " ")
                        .strip();
            }
        }
        return found;
    }

    /** The text of a line comment after the token just read, on its line, or nothing. */
    String commentBehind() {
        Token token = tokens.get(index);
        boolean trails = token.text().startsWith("//")
                && token.line() == tokens.get(index - 1).line();
        return trails ? token.text().substring(2).strip() : "";
    }

    ShaderException error(Token at, String problem) {
        return new ShaderException(file, at.line(), problem);
    }
}
