package juicebench.shaders.godot.check;

import java.util.Set;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Type.Element;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads the pieces of a declaration: types, names and array lengths. */
record Types(Cursor tokens, Scope scope, Expressions expressions) {
    private static final int LONGEST_ARRAY = 65_536;
    private static final Set<String> RESERVED_IN_4 = Set.of("global", "instance", "stencil_mode", "samplerCubeArray");

    boolean isBuiltIn(Token token) {
        return Type.spelled(token.text()).isPresent();
    }

    boolean isType(Token token) {
        return isBuiltIn(token) || scope.structs.containsKey(token.text());
    }

    /** Whether it is a word that a shader may give a meaning of its own. */
    boolean isName(Token token) {
        String word = token.text();
        boolean keyword = (Vocabulary.KEYWORDS.contains(word) && !(scope.isGodot3() && word.equals("group_uniforms")))
                || word.equals("samplerExternalOES")
                || Hints.exists(word, scope.generation)
                || (!scope.isGodot3() && RESERVED_IN_4.contains(word));
        return token.kind() == Token.Kind.NAME && !keyword;
    }

    Token name() {
        Token token = tokens.next();
        if (!isName(token)) {
            throw token.error(
                    token.kind() == Token.Kind.NAME
                            ? "'" + token.text() + "' is a word of Godot's own; choose another name"
                            : "expected a name but found '" + token.text() + "'");
        }
        return token;
    }

    /** The precision ahead, or empty. */
    String precision() {
        return Vocabulary.PRECISIONS.contains(tokens.peek().text())
                ? tokens.next().text()
                : "";
    }

    /** A precision and a type, which is not void. */
    ValueType read() {
        String precision = precision();
        Token word = tokens.next();
        if (!isType(word)) {
            throw word.error("expected a type but found '" + word.text() + "'");
        }
        ValueType type = ValueType.of(word.text());
        if (!precision.isEmpty() && (!isBuiltIn(word) || (type.holds(Element.BOOL) && !scope.isGodot3()))) {
            throw word.error(type.inWords() + " has no precision; leave out " + precision);
        }
        return type;
    }

    /** As {@link #read}, where {@code what} cannot be a sampler. */
    ValueType readNoSampler(String what) {
        ValueType type = read();
        if (type.isSampler()) {
            throw tokens.peek(-1).error(what + " cannot be a sampler; only a uniform or a parameter can");
        }
        return type;
    }

    /** {@code type} with the length in the brackets ahead, if there are any. */
    ValueType sized(ValueType type) {
        ValueType result = sizedOrOpen(type);
        if (result.length() == ValueType.UNSIZED) {
            throw tokens.peek(-1).error("this array needs its length between the brackets");
        }
        return result;
    }

    /** As {@link #sized}, but the brackets may be empty. */
    ValueType sizedOrOpen(ValueType type) {
        Token bracket = tokens.peek();
        if (!tokens.accept("[")) {
            return type;
        }
        int length = tokens.at("]") ? ValueType.UNSIZED : length(bracket);
        tokens.expect("]");
        if (type.isArray() || tokens.at("[")) {
            throw bracket.error("Godot has no arrays of arrays; use one array, and work out the index");
        }
        return type.withLength(length);
    }

    /** Where Godot 4 would take an array and Godot 3 takes none. */
    void refuseBracketIn3(String where) {
        if (scope.isGodot3() && tokens.at("[")) {
            throw tokens.peek().error("Godot 3 takes no '[' " + where);
        }
    }

    private int length(Token bracket) {
        Operand length = expressions.read();
        if (scope.isGodot3() && length.form() != Form.LITERAL) {
            throw bracket.error("in Godot 3 an array's length must be written as a number");
        }
        double number = length.type().isWhole() ? length.value().orElse(0) : 0;
        if (number < 1) {
            throw bracket.error("an array's length must be a whole number above 0, or a constant that is set to one");
        } else if (number > LONGEST_ARRAY) {
            throw bracket.error("an array has at most " + LONGEST_ARRAY + " elements");
        }
        return (int) number;
    }

    /** {@code place} is how a message calls what takes the value. */
    static void require(Operand value, ValueType type, String place) {
        if (!value.type().equals(type)) {
            throw value.at()
                    .error(place + " must be " + type.inWords() + ", but this is "
                            + value.type().inWords() + Advice.onConverting(value, type));
        }
    }
}
