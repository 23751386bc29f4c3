package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.shaders.godot.Token.Kind;

/** Cuts source text into tokens. It accepts any text, so that an editor can colour a file that does not compile. */
public final class Lexer {
    private static final Pattern NUMBER =
            Pattern.compile("0[xX]\\p{XDigit}+[uU]?|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?[fFuU]?");
    private static final Pattern SYMBOL =
            Pattern.compile("##|<<=?|>>=?|\\+\\+|--|&&|\\|\\||[-+*/%&|^<>=!]=?|[~?:;,.(){}\\[\\]#]");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern CONTINUATION = Pattern.compile("\\\\[ \\t\\r]*+\\n");
    // A byte-order mark, and the spaces that code brings along from a web page.
    private static final String UNSEEN = "\ufeff\u00a0\u200b";

    private final String file;
    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private int line = 1;

    private boolean atLineStart = true;

    private Lexer(String file, String source) {
        this.file = file;
        this.source = source;
    }

    /** Every token, comments included, and then one of kind END. */
    public static List<Token> tokens(String source) {
        return tokens("", source);
    }

    public static List<Token> tokens(String file, String source) {
        return new Lexer(file, source).readAll();
    }

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    private List<Token> readAll() {
        while (position < source.length()) {
            char next = source.charAt(position);
            if (Character.isWhitespace(next) || UNSEEN.indexOf(next) >= 0) {
                atLineStart |= next == '\n';
                moveTo(position + 1);
            } else if (source.startsWith("//", position)) {
                take(Kind.COMMENT, endOfLine());
            } else if (source.startsWith("/*", position)) {
                int close = source.indexOf("*/", position + 2);
                take(close < 0 ? Kind.INVALID : Kind.COMMENT, close < 0 ? source.length() : close + 2);
            } else if (next == '"') {
                readString();
            } else if (!match(NAME, Kind.NAME)
                    && !match(NUMBER, Kind.NUMBER)
                    && !match(SYMBOL, Kind.SYMBOL)
                    && !match(CONTINUATION, Kind.COMMENT)) {
                take(Kind.INVALID, source.offsetByCodePoints(position, 1));
            }
        }
        take(Kind.END, position);
        return List.copyOf(tokens);
    }

    private void readString() {
        int end = position + 1;
        while (end < source.length() && source.charAt(end) != '"' && source.charAt(end) != '\n') {
            end += source.startsWith("\\\"", end) || source.startsWith("\\\\", end) ? 2 : 1;
        }
        boolean closed = source.startsWith("\"", end);
        take(closed ? Kind.STRING : Kind.INVALID, closed ? end + 1 : end);
    }

    private boolean match(Pattern pattern, Kind kind) {
        Matcher matcher = pattern.matcher(source).region(position, source.length());
        boolean found = matcher.lookingAt();
        if (found) {
            take(kind, matcher.end());
        }
        return found;
    }

    private int endOfLine() {
        int end = source.indexOf('\n', position);
        return end < 0 ? source.length() : end;
    }

    private void take(Kind kind, int end) {
        tokens.add(new Token(kind, source.substring(position, end), file, line, position, atLineStart));
        atLineStart &= kind == Kind.COMMENT;
        moveTo(end);
    }

    private void moveTo(int end) {
        for (; position < end; position++) {
            if (source.charAt(position) == '\n') {
                line++;
            }
        }
    }
}
