package juicebench.shaders.godot.check;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads a whole shader as the Godot of its generation would. It needs no OpenGL. */
public final class Checker {
    private static final List<String> RENDER_MODES = List.of(
            "blend_mix",
            "blend_add",
            "blend_sub",
            "blend_mul",
            "blend_premul_alpha",
            "blend_disabled",
            "unshaded",
            "light_only",
            "skip_vertex_transform",
            "world_vertex_coords");

    private final Cursor tokens;
    private final Scope scope;
    private final Findings findings = new Findings();
    private final Expressions expressions;
    private final Inputs inputs;
    private final Set<String> modes = new HashSet<>();
    private boolean inGroup;

    private Checker(GodotShader shader) {
        tokens = new Cursor(shader.tokens());
        scope = new Scope(shader.generation());
        expressions = new Expressions(tokens, scope, findings);
        inputs = new Inputs(tokens, scope, expressions);
    }

    /** Throws {@link ShaderException} at the first thing that Godot would refuse. */
    public static Findings check(GodotShader shader) {
        shader.sources().forEach(source -> Characters.check(source, shader.generation()));
        return new Checker(shader).read();
    }

    private Findings read() {
        List.of("shader_type", "canvas_item", ";").forEach(tokens::expect);
        while (tokens.peek().kind() != Token.Kind.END) {
            readItem();
        }
        inputs.requireFlatIntegers();
        return findings;
    }

    private void readItem() {
        Token first = tokens.peek();
        if (scope.isGodot3() && Set.of("group_uniforms", "global", "instance").contains(first.text())) {
            throw first.error("there is no '" + first.text() + "'" + Advice.onlyInOther(scope.generation));
        }
        switch (first.text()) {
            case "uniform", "global", "instance" -> inputs.readUniform();
            case "varying" -> inputs.readVarying();
            case "render_mode" -> readModes();
            case "group_uniforms" -> readGroup();
            case "struct" -> readStruct();
            case "const" -> {
                new Declarations(tokens, scope, expressions).read();
                tokens.expect(";");
            }
            case "shader_type" -> throw first.error("Godot takes shader_type only once, and never in an include");
            case ";" -> throw first.error("Godot takes no ';' by itself outside a function; remove it");
            default -> new Functions(tokens, scope, findings, expressions).read();
        }
    }

    private void readModes() {
        tokens.next();
        do {
            Token mode = tokens.next();
            boolean blendsTwice = mode.text().startsWith("blend_")
                    && modes.stream().anyMatch(earlier -> earlier.startsWith("blend_"));
            if (!RENDER_MODES.contains(mode.text())) {
                throw mode.error("2D shaders have no render mode '" + mode.text() + "'; they have "
                        + String.join(", ", RENDER_MODES));
            } else if (mode.is("world_vertex_coords") && scope.isGodot3()) {
                throw mode.error(
                        "there is no render mode '" + mode.text() + "'" + Advice.onlyInOther(scope.generation));
            } else if (!modes.add(mode.text())) {
                throw mode.error("the render mode " + mode.text() + " is given twice");
            } else if (blendsTwice && !scope.isGodot3()) {
                throw mode.error("a shader has only one blend mode");
            }
        } while (tokens.accept(","));
        tokens.expect(";");
    }

    private void readGroup() {
        Token word = tokens.next();
        if (tokens.at(";") && !inGroup) {
            throw word.error("there is no group to end here; remove this line");
        }
        inGroup = !tokens.at(";");
        if (inGroup) {
            expressions.types.name();
            if (tokens.accept(".")) {
                expressions.types.name();
            }
        }
        tokens.expect(";");
    }

    private void readStruct() {
        Types types = expressions.types;
        tokens.next();
        Token name = types.name();
        if (scope.structs.containsKey(name.text())) {
            throw Scope.taken(name, "a struct");
        } else if (scope.global(name.text()).filter(found -> found.constant).isPresent()) {
            throw Scope.taken(name, "a constant");
        }
        tokens.expect("{");
        Map<String, ValueType> fields = new LinkedHashMap<>();
        do {
            ValueType shared = types.sized(types.readNoSampler("a field"));
            do {
                Token field = types.name();
                if (fields.put(field.text(), types.sized(shared)) != null) {
                    throw Scope.taken(field, "a field");
                }
            } while (tokens.accept(","));
            tokens.expect(";");
        } while (!tokens.accept("}"));
        tokens.expect(";");
        scope.structs.put(name.text(), fields);
    }
}
