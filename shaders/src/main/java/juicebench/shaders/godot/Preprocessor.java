package juicebench.shaders.godot;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import juicebench.shaders.godot.Token.Kind;

/** Carries out the lines that start with #. Each token keeps the file and the line that it came from. */
final class Preprocessor {
    static final int MOST_CHARACTERS = 1 << 20;
    private static final int DEEPEST_INCLUDE = 16;

    private enum Branch {
        TAKEN,
        AWAITED,
        PAST
    }

    private record Condition(Token start, Branch branch) {}

    private final Source.Includes includes;
    private final Macros macros = new Macros();
    private final List<Source> sources = new ArrayList<>();
    private final Deque<String> open = new ArrayDeque<>();
    private final List<Token> output = new ArrayList<>();
    private int characters;

    Preprocessor(Source.Includes includes) {
        this.includes = includes;
    }

    /** The shader's tokens, comments included, and then one of kind END. */
    List<Token> run(Source shader) {
        output.add(read(shader, new Token(Kind.END, "", shader.name(), 1, 0, true)));
        return output;
    }

    /** The shader, and then what it included. */
    List<Source> sources() {
        return List.copyOf(sources);
    }

    /** Returns the file's last token. */
    private Token read(Source source, Token askedAt) {
        characters += source.text().length();
        if (characters > MOST_CHARACTERS) {
            throw askedAt.error("with its includes, the shader is larger than 1 MB, which is the limit");
        }
        sources.add(source);
        open.push(source.name());
        List<Token> tokens = Lexer.tokens(source.name(), source.text());
        Deque<Condition> conditions = new ArrayDeque<>();
        int at = 0;
        while (tokens.get(at).kind() != Kind.END) {
            boolean directive = isDirective(tokens.get(at));
            int end = at + 1;
            while (tokens.get(end).kind() != Kind.END
                    && !(directive ? tokens.get(end).opensLine() : isDirective(tokens.get(end)))) {
                end++;
            }
            if (directive) {
                obey(
                        tokens.subList(at, end).stream()
                                .filter(token -> token.kind() != Kind.COMMENT)
                                .toList(),
                        source,
                        conditions);
            } else if (isActive(conditions)) {
                output.addAll(macros.expand(tokens.subList(at, end)));
            }
            at = end;
        }
        if (!conditions.isEmpty()) {
            throw conditions
                    .peek()
                    .start()
                    .error("this #" + conditions.peek().start().text() + " has no #endif");
        }
        open.pop();
        return tokens.get(at);
    }

    private void obey(List<Token> line, Source source, Deque<Condition> conditions) {
        Token word = line.get(Math.min(1, line.size() - 1));
        List<Token> rest = line.subList(Math.min(2, line.size()), line.size());
        switch (word.text()) {
            case "if", "ifdef", "ifndef" ->
                conditions.push(new Condition(
                        word, !isActive(conditions) ? Branch.PAST : holds(word, rest) ? Branch.TAKEN : Branch.AWAITED));
            case "elif", "else", "endif" -> {
                Condition last = conditions.poll();
                if (last == null) {
                    throw word.error("this #" + word.text() + " has no #if");
                } else if (!word.is("endif")) {
                    // Godot works out an #elif even when an earlier branch was taken.
                    boolean holds = isActive(conditions) && holds(word, rest);
                    Branch next = last.branch() != Branch.AWAITED ? Branch.PAST : holds ? Branch.TAKEN : Branch.AWAITED;
                    conditions.push(new Condition(last.start(), next));
                }
            }
            default -> {
                if (isActive(conditions)) {
                    act(word, rest, source);
                }
            }
        }
    }

    private void act(Token word, List<Token> rest, Source source) {
        switch (word.text()) {
            case "define" -> {
                nameAfter(word, rest);
                macros.define(rest);
            }
            case "undef" -> macros.undefine(nameAfter(word, rest));
            case "include" -> include(word, rest, source);
            case "error" ->
                throw word.error("#error " + rest.stream().map(Token::text).collect(joining(" ")));
            case "pragma" -> {}
            default ->
                throw word.error(
                        "expected #define, #undef, #include, #if, #ifdef, #ifndef, #elif, #else, #endif, #error or #pragma, but found '"
                                + word.text() + "'");
        }
    }

    private void include(Token word, List<Token> rest, Source from) {
        if (rest.size() != 1 || rest.get(0).kind() != Kind.STRING) {
            throw word.error("expected a path in quotes after #include");
        }
        String quoted = rest.get(0).text();
        Source included;
        try {
            included = includes.read(from, quoted.substring(1, quoted.length() - 1));
        } catch (IOException e) {
            throw word.error(quoted + " cannot be included: " + e.getMessage());
        }
        if (open.contains(included.name())) {
            throw word.error("including " + quoted + " makes a cycle, since that file leads back to this one");
        } else if (open.size() > DEEPEST_INCLUDE) {
            throw word.error("includes are nested more than " + DEEPEST_INCLUDE + " deep, which is the limit");
        } else if (sources.stream().noneMatch(earlier -> earlier.name().equals(included.name()))) {
            read(new Source(included.name(), included.text(), Optional.of(rest.get(0))), word);
        }
    }

    private boolean holds(Token word, List<Token> rest) {
        return switch (word.text()) {
            case "else" -> true;
            case "ifdef", "ifndef" -> macros.has(nameAfter(word, rest)) == word.is("ifdef");
            default -> Constants.holds(word, macros.expand(withDefinedAnswered(rest)));
        };
    }

    /** Before the macros expand, since it asks about their names. */
    private List<Token> withDefinedAnswered(List<Token> tokens) {
        List<Token> answered = new ArrayList<>();
        int at = 0;
        while (at < tokens.size()) {
            Token token = tokens.get(at++);
            if (token.is("defined")) {
                int brackets = at < tokens.size() && tokens.get(at).is("(") ? 1 : 0;
                String name = nameAfter(token, tokens.subList(at + brackets, tokens.size()));
                answered.add(token.replacedBy(Kind.NUMBER, macros.has(name) ? "1" : "0"));
                at += 1 + 2 * brackets;
            } else {
                answered.add(token);
            }
        }
        return answered;
    }

    private static String nameAfter(Token word, List<Token> rest) {
        if (rest.isEmpty() || rest.get(0).kind() != Kind.NAME) {
            throw word.error("expected a name after " + word.text());
        }
        return rest.get(0).text();
    }

    private static boolean isDirective(Token token) {
        return token.is("#") && token.opensLine();
    }

    // Within a branch that is not taken, every further condition is past, so the innermost one tells all.
    private static boolean isActive(Deque<Condition> conditions) {
        return conditions.isEmpty() || conditions.peek().branch() == Branch.TAKEN;
    }
}
