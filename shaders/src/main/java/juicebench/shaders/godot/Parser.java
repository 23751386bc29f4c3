package juicebench.shaders.godot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import juicebench.shaders.godot.GodotShader.Definition;

/** Reads the top level of a shader. */
final class Parser {
    // Drivers' compilers recurse, and take the whole program down once they run out of stack or memory.
    private static final int DEEPEST_BRACKETS = 200;
    private static final int LONGEST_EXPRESSION = 10_000;
    private static final int LARGEST_INDEX = 65_536;
    // More take a driver many seconds to compile. Each group's title is made whether it is in view or not.
    private static final int MOST_UNIFORMS = 1024;
    private static final int MOST_GROUPS = 256;
    private static final Map<String, String> CLOSERS = Map.of("(", ")", "[", "]", "{", "}");

    private final List<Token> tokens;
    private final Cursor cursor;
    private final List<String> renderModes = new ArrayList<>();
    private final Map<String, Uniform> uniforms = new LinkedHashMap<>();
    private final List<Definition> definitions = new ArrayList<>();
    private final Map<String, Constants.Value> constants = new HashMap<>();
    private final Set<String> groups = new HashSet<>();

    private String group = "";
    private int uniformCount;

    Parser(List<Token> tokens) {
        this.tokens = tokens;
        cursor = new Cursor(tokens);
    }

    GodotShader parse(List<Source> sources) {
        Token first = cursor.peek();
        if (!cursor.accept("shader_type")) {
            throw first.error("a 2D shader starts with 'shader_type canvas_item;'");
        }
        readType();
        while (cursor.peek().kind() != Token.Kind.END) {
            readItem();
        }
        Set<String> words = definitions.stream()
                .flatMap(definition -> definition.tokens().stream())
                .filter(token -> token.kind() == Token.Kind.NAME)
                .map(Token::text)
                .collect(Collectors.toUnmodifiableSet());
        return new GodotShader(
                sources,
                List.copyOf(tokens),
                Generation.guess(tokens),
                List.copyOf(renderModes),
                List.copyOf(uniforms.values()),
                List.copyOf(definitions),
                words,
                Shortfalls.of(renderModes, uniforms.values(), definitions, words));
    }

    private void readType() {
        Token type = cursor.name();
        if (!type.is("canvas_item")) {
            throw type.error("this is a '" + type.text() + "' shader; " + ShaderException.ONLY_2D);
        }
        cursor.expect(";");
    }

    private void readItem() {
        String comment = cursor.commentAhead();
        Uniform.Scope scope = cursor.accept("global")
                ? Uniform.Scope.GLOBAL
                : cursor.accept("instance") ? Uniform.Scope.INSTANCE : Uniform.Scope.MATERIAL;
        if (scope != Uniform.Scope.MATERIAL || cursor.peek().is("uniform")) {
            Token word = cursor.peek();
            cursor.expect("uniform");
            Uniform uniform = new UniformReader(cursor, constants).read(scope, group, comment);
            if (uniforms.put(uniform.name(), uniform) != null) {
                throw word.error("there is already a uniform called '" + uniform.name() + "'");
            }
            requireRoomFor(uniform, word);
        } else if (cursor.accept("shader_type")) {
            // An include may say it again.
            readType();
        } else if (cursor.accept("render_mode")) {
            do {
                renderModes.add(cursor.name().text());
            } while (cursor.accept(","));
            cursor.expect(";");
        } else if (cursor.accept("group_uniforms")) {
            group = cursor.peek().is(";") ? "" : cursor.name().text();
            while (cursor.accept(".")) {
                group = String.join(".", group, cursor.name().text());
            }
            cursor.expect(";");
        } else if (!cursor.accept(";")) {
            readDefinition(
                    switch (cursor.peek().text()) {
                        case "varying" -> Definition.Kind.VARYING;
                        case "struct" -> Definition.Kind.STRUCT;
                        case "const" -> Definition.Kind.CONSTANT;
                        default -> Definition.Kind.FUNCTION;
                    });
        }
    }

    private void requireRoomFor(Uniform uniform, Token word) {
        uniformCount += uniform.type().isSampler() ? uniform.length().orElse(1) : 1;
        if (uniformCount > MOST_UNIFORMS) {
            throw word.error("a shader has at most " + MOST_UNIFORMS
                    + " uniforms, counting each sampler of an array; put numbers in arrays");
        }
        groups.add(group);
        if (groups.size() > MOST_GROUPS) {
            throw word.error("a shader has at most " + MOST_GROUPS + " groups of uniforms");
        }
    }

    private void readDefinition(Definition.Kind kind) {
        boolean function = kind == Definition.Kind.FUNCTION;
        List<Token> body = readUpTo(function || kind == Definition.Kind.STRUCT ? "}" : ";");
        String name = "";
        int head = 0;
        for (int brackets = 0;
                brackets > 0
                        || !Set.of("(", "=", ";", "{", "}")
                                .contains(body.get(head).text());
                head++) {
            Token token = body.get(head);
            brackets += token.is("[") ? 1 : token.is("]") ? -1 : 0;
            name = token.kind() == Token.Kind.NAME && brackets == 0 ? token.text() : name;
        }
        if (head < 2 || (function && !body.get(head).is("("))) {
            throw body.get(0)
                    .error("expected a uniform, a varying, a const, a struct or a function, but found '"
                            + body.get(0).text() + "'");
        }
        if (kind == Definition.Kind.CONSTANT) {
            remember(name, body.subList(head + 1, body.size()));
        }
        definitions.add(new Definition(kind, name, body));
    }

    /** For a default, a hint or an array's length to use. One that cannot be worked out here is left to the driver. */
    private void remember(String name, List<Token> expression) {
        List<Token> ended = new ArrayList<>(expression);
        ended.add(tokens.get(tokens.size() - 1));
        try {
            constants.put(name, Constants.read(new Cursor(ended), constants));
        } catch (ShaderException notPlainArithmetic) {
            constants.remove(name);
        }
    }

    private List<Token> readUpTo(String last) {
        List<Token> body = new ArrayList<>();
        Deque<Token> open = new ArrayDeque<>();
        int expression = 0;
        Token token;
        do {
            if (!open.isEmpty() && cursor.peek().kind() == Token.Kind.END) {
                throw open.peek().error("this '" + open.peek().text() + "' is never closed");
            }
            token = cursor.next();
            boolean index = token.kind() == Token.Kind.NUMBER
                    && Constants.number(token).component(0) > LARGEST_INDEX
                    && !open.isEmpty()
                    && body.get(body.size() - 1).is("[");
            expression = token.is(";") || token.is(",") ? 0 : expression + 1;
            if (CLOSERS.containsKey(token.text())) {
                open.push(token);
            } else if (CLOSERS.containsValue(token.text())) {
                close(open, token);
            }
            if (index || open.size() > DEEPEST_BRACKETS || expression > LONGEST_EXPRESSION) {
                throw token.error(
                        index
                                ? "an array has at most " + LARGEST_INDEX + " elements"
                                : "this is too long or too deeply nested to compile; split it up");
            }
            body.add(token);
        } while (!open.isEmpty() || !(token.is(last) || token.is(";")));
        return List.copyOf(body);
    }

    private static void close(Deque<Token> open, Token closer) {
        Token opener = open.poll();
        if (opener == null) {
            throw closer.error("this '" + closer.text() + "' closes nothing");
        } else if (!closer.text().equals(CLOSERS.get(opener.text()))) {
            throw closer.is("}")
                    ? opener.error("this '" + opener.text() + "' is never closed")
                    : closer.error("this '" + closer.text() + "' closes nothing");
        }
    }
}
