package juicebench.shaders.godot.check;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type.Element;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads the hints of a uniform of the given type. */
record Hints(Cursor tokens, Scope scope, Expressions expressions, ValueType type) {
    static final int MOST_INSTANCE_UNIFORMS = 16;

    private static final Set<String> FOR_3D = Set.of("hint_depth_texture", "hint_normal_roughness_texture");

    static boolean exists(String word, Generation generation) {
        return Vocabulary.isHint(word, generation) || (generation == Generation.GODOT_4 && FOR_3D.contains(word));
    }

    /** Returns how a sampler with these hints is read, in words. */
    String read() {
        // A uniform has at most one hint of each family.
        Map<String, String> byFamily = new TreeMap<>();
        for (boolean more = tokens.accept(":"); more; more = tokens.accept(",")) {
            Token hint = tokens.next();
            if (scope.isGodot3()) {
                readIn3(hint);
                continue;
            }
            readIn4(hint);
            String earlier = byFamily.put(familyOf(hint), hint.text());
            if (hint.is("color_conversion_disabled") && !"source_color".equals(earlier)) {
                throw hint.error("color_conversion_disabled needs source_color before it");
            } else if (earlier != null && !hint.is("color_conversion_disabled")) {
                throw hint.error("a uniform cannot have both " + earlier + " and " + hint.text() + "; keep one");
            }
        }
        byFamily.values().removeIf(hint -> !hint.matches("filter_.*|repeat_.*|hint_screen_texture"));
        return "a uniform with " + (byFamily.isEmpty() ? "no filter or repeat" : String.join(", ", byFamily.values()));
    }

    private String familyOf(Token hint) {
        boolean colour = hint.is("color_conversion_disabled") || (hint.is("source_color") && !type.isSampler());
        return colour ? "hint" : hint.text().substring(0, hint.text().indexOf('_'));
    }

    /** Godot 3.2 passes over a word that it does not know. */
    private void readIn3(Token hint) {
        if (hint.is("hint_range")) {
            readRange(hint);
        } else if (hint.is("hint_color")) {
            require(type.name().equals("vec4"), hint, "a vec4");
        } else if (exists(hint.text(), Generation.GODOT_3)) {
            require(type.isSampler(), hint, "a sampler");
        } else if (tokens.at("(")) {
            throw unknown(hint);
        }
        if (tokens.at(",")) {
            throw hint.error("in Godot 3 a uniform has only one hint");
        }
    }

    private void readIn4(Token hint) {
        if (!exists(hint.text(), Generation.GODOT_4)) {
            throw unknown(hint);
        } else if (type.isArray() && hint.text().matches("(hint|instance)_.*")) {
            throw hint.error("an array cannot have " + hint.text() + "; leave it out");
        }
        boolean colour = type.name().equals("vec3") || type.name().equals("vec4");
        switch (hint.text()) {
            case "hint_range" -> readRange(hint);
            case "hint_enum" -> readOptions(hint);
            case "instance_index" -> readIndex(hint);
            case "source_color" -> require(colour || type.isSampler(), hint, "a vec3, a vec4 or a sampler");
            case "color_conversion_disabled" -> require(colour, hint, "a vec3 or a vec4");
            case "hint_depth_texture", "hint_normal_roughness_texture" ->
                throw hint.error(hint.text() + " is only for 3D shaders");
            default -> require(type.isSampler(), hint, "a sampler");
        }
    }

    private void readRange(Token hint) {
        require(type.equals(ValueType.FLOAT) || type.equals(ValueType.INT), hint, "a float or an int");
        tokens.expect("(");
        int count = 0;
        do {
            if (scope.isGodot3() && count < 2) {
                tokens.accept("-");
            }
            boolean known =
                    scope.isGodot3() ? tokens.next().kind() == Token.Kind.NUMBER : isKnownNumber(expressions.read());
            if (!known || !(tokens.at(",") || tokens.at(")"))) {
                throw hint.error("Godot cannot work out this argument of hint_range; write it as a plain number");
            }
            count++;
        } while (tokens.accept(","));
        if (count < 2 || count > 3) {
            throw hint.error("hint_range takes a minimum, a maximum and perhaps a step");
        }
        tokens.expect(")");
    }

    private static boolean isKnownNumber(Operand operand) {
        return operand.value().isPresent() && !operand.type().holds(Element.BOOL);
    }

    private void readOptions(Token hint) {
        require(type.equals(ValueType.INT), hint, "an int");
        tokens.expect("(");
        do {
            if (tokens.next().kind() != Token.Kind.STRING) {
                throw hint.error("each option of hint_enum must be in quotes");
            }
        } while (tokens.accept(","));
        tokens.expect(")");
    }

    private void readIndex(Token hint) {
        tokens.expect("(");
        Token token = tokens.next();
        Operand index = token.kind() == Token.Kind.NUMBER ? Literals.read(token, scope.generation) : null;
        if (index == null || !index.type().isWhole() || index.value().orElse(0) >= MOST_INSTANCE_UNIFORMS) {
            throw hint.error("instance_index takes a whole number from 0 to " + (MOST_INSTANCE_UNIFORMS - 1));
        }
        tokens.expect(")");
    }

    private void require(boolean fits, Token hint, String wanted) {
        if (!fits) {
            throw hint.error(hint.text() + " is only for " + wanted + ", and this is " + type.inWords());
        }
    }

    private RuntimeException unknown(Token hint) {
        boolean others = exists(hint.text(), Generation.GODOT_3) || exists(hint.text(), Generation.GODOT_4);
        return hint.error("there is no hint '" + hint.text() + "'"
                + (others ? Advice.onlyInOther(scope.generation) : "; check its spelling"));
    }
}
