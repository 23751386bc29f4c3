package juicebench.shaders.godot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import juicebench.shaders.godot.GodotShader.Definition;

/** Reads the top level of a shader. */
final class Parser {
    private static final Set<String> PRECISIONS = Set.of("lowp", "mediump", "highp");
    private static final Set<String> UNSUPPORTED = Set.of("struct", "global", "instance");

    private final String name;
    private final String source;
    private final Cursor cursor;
    private final List<String> renderModes = new ArrayList<>();
    private final List<Uniform> uniforms = new ArrayList<>();
    private final List<Definition> definitions = new ArrayList<>();
    private String group = "";

    Parser(String name, String source) {
        this.name = name;
        this.source = source;
        cursor = new Cursor(name, source);
    }

    GodotShader parse() {
        Token first = cursor.peek();
        if (!cursor.accept("shader_type") || !cursor.accept("canvas_item")) {
            throw cursor.error(first, "a 2D shader starts with 'shader_type canvas_item;'");
        }
        cursor.expect(";");
        while (cursor.peek().kind() != Token.Kind.END) {
            readItem();
        }
        return new GodotShader(name, source, List.copyOf(renderModes), List.copyOf(uniforms), List.copyOf(definitions));
    }

    private void readItem() {
        String comment = cursor.commentAhead();
        if (UNSUPPORTED.contains(cursor.peek().text())) {
            throw cursor.error(cursor.peek(), "'" + cursor.peek().text() + "' is not supported");
        } else if (cursor.accept("uniform")) {
            readUniform(comment);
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
        } else if (cursor.accept("varying")) {
            readDefinition(Definition.Kind.VARYING);
        } else if (!cursor.accept(";")) {
            readDefinition(cursor.peek().is("const") ? Definition.Kind.CONSTANT : Definition.Kind.FUNCTION);
        }
    }

    private void readUniform(String comment) {
        if (PRECISIONS.contains(cursor.peek().text())) {
            cursor.next();
        }
        Token keyword = cursor.name();
        Uniform.Type type = Uniform.Type.spelled(keyword.text())
                .orElseThrow(() -> cursor.error(
                        keyword,
                        "a uniform cannot be a '" + keyword.text() + "'; use "
                                + Arrays.stream(Uniform.Type.values())
                                        .map(known -> known.keyword)
                                        .collect(joining(", "))));
        Token uniform = cursor.name();
        if (uniforms.stream().anyMatch(earlier -> uniform.is(earlier.name()))) {
            throw cursor.error(uniform, "there is already a uniform called '" + uniform.text() + "'");
        }
        Map<String, List<String>> hints = cursor.accept(":") ? readHints() : Map.of();
        List<Double> initial = cursor.accept("=") ? Constants.read(cursor) : unset(type, hints);
        if (initial.size() != type.components) {
            throw cursor.error(uniform, "the default of '" + uniform.text() + "' is not a " + type.keyword);
        }
        cursor.expect(";");
        uniforms.add(new Uniform(
                uniform.text(),
                type,
                hints,
                initial,
                group,
                comment.isEmpty() ? cursor.commentBehind() : comment,
                uniform.line()));
    }

    private static List<Double> unset(Uniform.Type type, Map<String, List<String>> hints) {
        boolean colour = type == Uniform.Type.VEC4 && hints.containsKey("source_color");
        return colour ? List.of(0.0, 0.0, 0.0, 1.0) : Collections.nCopies(type.components, 0.0);
    }

    private Map<String, List<String>> readHints() {
        Map<String, List<String>> hints = new LinkedHashMap<>();
        do {
            String hint = cursor.name().text();
            List<String> arguments = new ArrayList<>();
            if (cursor.accept("(")) {
                do {
                    arguments.add(readArgument());
                } while (cursor.accept(","));
                cursor.expect(")");
            }
            hints.put(hint, List.copyOf(arguments));
        } while (cursor.accept(","));
        return Collections.unmodifiableMap(hints);
    }

    private String readArgument() {
        if (cursor.peek().kind() == Token.Kind.STRING) {
            String quoted = cursor.next().text();
            return quoted.substring(1, quoted.length() - 1);
        }
        return Constants.read(cursor).get(0).toString();
    }

    private void readDefinition(Definition.Kind kind) {
        List<Token> tokens = new ArrayList<>();
        String defined = "";
        while (!Set.of("(", "=", ";").contains(cursor.peek().text())) {
            Token token = cursor.next();
            boolean arraySize =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).is("[");
            defined = token.kind() == Token.Kind.NAME && !arraySize ? token.text() : defined;
            tokens.add(token);
        }
        if (tokens.size() < 2
                || (kind == Definition.Kind.FUNCTION && !cursor.peek().is("("))) {
            throw cursor.error(cursor.peek(), "expected a uniform, a varying, a const or a function");
        }
        String last = kind == Definition.Kind.FUNCTION ? "}" : ";";
        int depth = 0;
        Token token;
        do {
            token = cursor.next();
            tokens.add(token);
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        } while (depth > 0 || !token.is(last));
        definitions.add(new Definition(kind, defined, List.copyOf(tokens)));
    }
}
