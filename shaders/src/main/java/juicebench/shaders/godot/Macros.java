package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.shaders.godot.Token.Kind;

/** What {@code #define} has defined, and its expansion. */
final class Macros {
    // A few macros that each repeat the next can otherwise fill all memory.
    private static final int MOST_EXPANDED_TOKENS = 1_000_000;
    private static final int DEEPEST = 100;

    private record Macro(Optional<List<String>> parameters, List<Token> body) {}

    private final Map<String, Macro> byName = new HashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private int expanded;
    private int depth;

    Macros() {
        // We draw as the Compatibility renderer does.
        Stream.of("RENDERER_COMPATIBILITY 0", "RENDERER_MOBILE 1", "RENDERER_FORWARD_PLUS 2", "CURRENT_RENDERER 0")
                .forEach(line -> define(Lexer.tokens(line).subList(0, 2)));
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** {@code line} starts with the macro's name. */
    void define(List<Token> line) {
        Token name = line.get(0);
        if (line.size() == 1 || !line.get(1).is("(") || line.get(1).offset() != name.end()) {
            byName.put(name.text(), new Macro(Optional.empty(), line.subList(1, line.size())));
            return;
        }
        List<List<Token>> parameters = new ArrayList<>();
        int close = readArguments(line, 1, parameters);
        if (!parameters.stream()
                .allMatch(each -> each.size() == 1 && each.get(0).kind() == Kind.NAME)) {
            throw name.error("expected the names of the parameters of '" + name.text() + "', with commas between");
        }
        List<String> names = parameters.stream().map(each -> each.get(0).text()).toList();
        byName.put(name.text(), new Macro(Optional.of(names), line.subList(close + 1, line.size())));
    }

    void undefine(String name) {
        byName.remove(name);
    }

    /** What comes out of a macro counts as standing where the macro was used. */
    List<Token> expand(List<Token> tokens) {
        if (++depth > DEEPEST && !tokens.isEmpty()) {
            throw tokens.get(0).error("macros are nested more than " + DEEPEST + " deep");
        }
        List<Token> result = new ArrayList<>();
        int at = 0;
        while (at < tokens.size()) {
            Token use = tokens.get(at++);
            Macro macro = expanding.contains(use.text()) ? null : byName.get(use.text());
            boolean called = at < tokens.size() && tokens.get(at).is("(");
            if (macro == null || (macro.parameters().isPresent() && !called)) {
                result.add(use);
                continue;
            }
            List<List<Token>> arguments = new ArrayList<>();
            if (macro.parameters().isPresent()) {
                at = readArguments(tokens, at, arguments) + 1;
            }
            List<Token> body = substitute(use, macro, arguments);
            expanding.add(use.text());
            result.addAll(expand(body));
            expanding.remove(use.text());
        }
        depth--;
        return result;
    }

    private List<Token> substitute(Token use, Macro macro, List<List<Token>> arguments) {
        List<String> parameters = macro.parameters().orElse(List.of());
        if (arguments.size() != parameters.size()) {
            throw use.error("'" + use.text() + "' takes " + parameters.size() + " arguments, not " + arguments.size());
        }
        List<Token> body = new ArrayList<>();
        boolean joining = false;
        for (Token token : macro.body()) {
            int parameter = parameters.indexOf(token.text());
            for (Token piece : parameter < 0 ? List.of(token) : expand(arguments.get(parameter))) {
                if (joining) {
                    String joined = body.remove(body.size() - 1).text() + piece.text();
                    body.add(use.replacedBy(Lexer.tokens(joined).get(0).kind(), joined));
                    expanded += joined.length();
                } else if (!piece.is("##") || body.isEmpty()) {
                    body.add(use.replacedBy(piece.kind(), piece.text()));
                }
                joining = piece.is("##");
                if (++expanded > MOST_EXPANDED_TOKENS) {
                    throw use.error("the macros expand to more than a million words");
                }
            }
        }
        return body;
    }

    /** Reads from the bracket at {@code open}, and returns where it closes. */
    private static int readArguments(List<Token> tokens, int open, List<List<Token>> arguments) {
        List<Token> argument = new ArrayList<>();
        int nesting = 0;
        for (int at = open + 1; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (nesting == 0 && (token.is(",") || token.is(")"))) {
                if (token.is(",") || !argument.isEmpty() || !arguments.isEmpty()) {
                    arguments.add(argument);
                }
                if (token.is(")")) {
                    return at;
                }
                argument = new ArrayList<>();
            } else if (token.kind() != Kind.COMMENT) {
                nesting += token.is("(") ? 1 : token.is(")") ? -1 : 0;
                argument.add(token);
            }
        }
        throw tokens.get(open).error("this '(' is never closed");
    }
}
