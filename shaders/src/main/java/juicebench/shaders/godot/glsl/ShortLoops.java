package juicebench.shaders.godot.glsl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.Findings;

/**
 * Finds a for loop that plainly ends after a few rounds, and holds no other. It need not count them, and a driver then
 * unrolls it as it does in Godot. Counted, many copies of one take minutes to compile.
 */
final class ShortLoops {
    private static final int MOST_ROUNDS = 16;
    private static final int HEAD_LENGTH = 16;
    private static final Pattern HEAD = Pattern.compile(
            "for \\( int (\\w+) = (\\d{1,4}) ; \\1 <=? (\\d{1,4}) ; (?:\\1 \\+\\+|\\+\\+ \\1) \\) \\{.*");
    private static final Pattern WRITE = Pattern.compile("\\+\\+|--|([-+*/%&|^]|<<|>>)?=");

    private ShortLoops() {}

    /** {@code start} is the place of the word for. A call of the shader's own could loop, or change the counter. */
    static boolean startsAt(List<Token> tokens, int start, Findings findings) {
        Matcher head = HEAD.matcher(tokens.subList(start, Math.min(tokens.size(), start + HEAD_LENGTH)).stream()
                .map(Token::text)
                .collect(joining(" ")));
        if (!head.matches() || Integer.parseInt(head.group(3)) - Integer.parseInt(head.group(2)) > MOST_ROUNDS) {
            return false;
        }
        int at = start + HEAD_LENGTH - 2;
        for (int open = 1; open > 0; ) {
            Token token = tokens.get(++at);
            open += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            boolean callsOwn = token.kind() == Token.Kind.NAME
                    && tokens.get(at + 1).is("(")
                    && !findings.callsBuiltIn(token)
                    && !Vocabulary.KEYWORDS.contains(token.text());
            boolean writesCounter = token.is(head.group(1))
                    && (WRITE.matcher(tokens.get(at + 1).text()).matches()
                            || tokens.get(at - 1).text().matches("\\+\\+|--"));
            if (callsOwn || writesCounter || token.is("for") || token.is("while") || token.is("frexp")) {
                return false;
            }
        }
        return true;
    }
}
