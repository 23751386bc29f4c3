package juicebench.shaders.godot.check;

import java.util.LinkedHashMap;
import java.util.Map;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type.Element;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/** Reads the declarations of uniforms and varyings. */
final class Inputs {
    private final Cursor tokens;
    private final Scope scope;
    private final Expressions expressions;
    private final Types types;
    private final Map<Token, Variable> smoothIntegers = new LinkedHashMap<>();
    private int unnumberedInstanceUniforms;

    Inputs(Cursor tokens, Scope scope, Expressions expressions) {
        this.tokens = tokens;
        this.scope = scope;
        this.expressions = expressions;
        types = expressions.types;
    }

    void readUniform() {
        Token first = tokens.next();
        if (!first.is("uniform")) {
            tokens.expect("uniform");
        }
        ValueType element = types.read();
        types.refuseBracketIn3("in a uniform; only Godot 4 has arrays of them");
        ValueType shared = types.sized(element);
        Token name = freeName();
        types.refuseBracketIn3("in a uniform; only Godot 4 has arrays of them");
        ValueType type = types.sized(shared);
        boolean instance = first.is("instance");
        if ((!first.is("uniform") && type.isArray()) || (instance && (type.isSampler() || type.isMatrix()))) {
            throw first.error(type.inWords() + " cannot be '" + first.text() + "'; leave that word out");
        }
        Variable uniform = new Variable(name.text(), type, Variable.Kind.UNIFORM, false);
        int hints = tokens.position();
        uniform.sampling = new Hints(tokens, scope, expressions, type).read();
        boolean numbered = tokens.since(hints).stream().anyMatch(token -> token.is("instance_index"));
        if (instance && !numbered && ++unnumberedInstanceUniforms > Hints.MOST_INSTANCE_UNIFORMS) {
            throw first.error("a shader has at most " + Hints.MOST_INSTANCE_UNIFORMS + " instance uniforms");
        }
        if (tokens.accept("=")) {
            readDefault(name, type);
        }
        tokens.expect(";");
        scope.declareGlobal(uniform);
    }

    private void readDefault(Token name, ValueType type) {
        if (type.isArray()) {
            throw name.error("Godot gives an array of uniforms no default; set its values in the material");
        }
        Operand value = expressions.read();
        if (value.form() != Form.LITERAL) {
            throw name.error("Godot does no arithmetic and reads no constant in a default; write that of '"
                    + name.text() + "' in plain numbers");
        } else if (!value.convertsTo(type)) {
            Types.require(value, type, "the default of '" + name.text() + "'");
        }
    }

    void readVarying() {
        Token word = tokens.next();
        boolean flat = tokens.accept("flat");
        boolean qualified = flat || tokens.accept("smooth");
        ValueType element = types.readNoSampler("a varying");
        if (element.size() == 0 || (scope.isGodot3() && !element.holds(Element.FLOAT))) {
            throw word.error("a varying cannot be " + element.inWords() + "; use floats, their vectors or matrices");
        } else if (qualified && element.holds(Element.BOOL)) {
            throw word.error("a varying of bools cannot be flat or smooth; leave that word out");
        }
        ValueType shared = types.sized(element);
        Token name = freeName();
        Variable varying = new Variable(name.text(), types.sized(shared), Variable.Kind.VARYING, false);
        tokens.expect(";");
        scope.declareGlobal(varying);
        if (element.isWhole() && !flat) {
            smoothIntegers.put(name, varying);
        }
    }

    /** Once the whole shader is read, since one that fragment() assigns is not interpolated. */
    void requireFlatIntegers() {
        smoothIntegers.forEach((name, varying) -> {
            if (!varying.writer.equals("fragment")) {
                throw name.error("whole numbers cannot be interpolated; write 'varying flat " + varying.type.name()
                        + " " + varying.name + "'");
            }
        });
    }

    private Token freeName() {
        Token name = types.name();
        scope.requireFreeAtTopLevel(name);
        scope.requireNoFunction(name);
        return name;
    }
}
