package juicebench.shaders.godot.check;

import java.util.HashSet;
import java.util.List;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.BuiltInFunctions;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.UserFunction;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/** Reads the definition of a function. */
record Functions(Cursor tokens, Scope scope, Findings findings, Expressions expressions) {
    void read() {
        Token start = tokens.peek();
        Types types = expressions.types;
        ValueType element = tokens.accept("void") ? ValueType.VOID : types.readNoSampler("a function's result");
        types.refuseBracketIn3("here; only in Godot 4 can a function return an array");
        ValueType result = types.sized(element);
        Token name = types.name();
        requireFree(name);
        UserFunction function = new UserFunction(start, name.text(), result);
        scope.enter(function);
        tokens.expect("(");
        while (!tokens.accept(")")) {
            function.parameters.add(readParameter());
            if (!tokens.at(")")) {
                tokens.expect(",");
            }
        }
        requireSignature(name, function);
        if (!tokens.accept("{")) {
            throw name.error("Godot has no forward declarations; write " + name.text() + "() whole, above its callers");
        }
        new Statements(tokens, scope, findings, expressions).readBlock(Statements.Place.FUNCTION);
        if (!function.returns && !result.equals(ValueType.VOID)) {
            throw name.error(name.text() + "() must return " + result.inWords() + ", but has no 'return'");
        }
        if (function.isProcessor()) {
            function.reach()
                    .forEach(each -> findings.callers
                            .computeIfAbsent(each.start, unused -> new HashSet<>())
                            .add(function.name));
        }
        scope.leave();
    }

    private void requireFree(Token name) {
        scope.requireFreeAtTopLevel(name);
        if (scope.isGodot3()) {
            scope.requireNoFunction(name);
        } else if (scope.structs.containsKey(name.text())) {
            throw Scope.taken(name, "a struct");
        } else if (!BuiltInFunctions.named(name.text(), scope.generation).isEmpty()
                && !Vocabulary.SDF_FUNCTIONS.contains(name.text())) {
            throw Scope.taken(name, "a built-in function");
        }
    }

    private void requireSignature(Token name, UserFunction function) {
        List<ValueType> parameters = function.parameterTypes();
        if (function.isProcessor() && !(parameters.isEmpty() && function.result.equals(ValueType.VOID))) {
            throw name.error("Godot calls this function, so it must be 'void " + name.text() + "()'");
        } else if (scope.functions(function.name).stream()
                .anyMatch(earlier -> earlier.parameterTypes().equals(parameters))) {
            throw name.error("there is already a function " + name.text() + "() with these parameters");
        }
    }

    private Variable readParameter() {
        Types types = expressions.types;
        if (tokens.at("void")) {
            throw tokens.peek().error("Godot wants empty brackets where there is no parameter; leave out void");
        }
        boolean constant = tokens.accept("const");
        boolean out = !tokens.accept("in") && (tokens.accept("out") || tokens.accept("inout"));
        ValueType element = types.read();
        types.refuseBracketIn3("in a parameter; only Godot 4 can pass an array");
        ValueType shared = types.sized(element);
        Token name = types.name();
        types.refuseBracketIn3("in a parameter; only Godot 4 can pass an array");
        if (out && (constant || element.isSampler())) {
            throw name.error((constant ? "a const parameter" : "a sampler") + " cannot be out or inout");
        }
        scope.requireNoBuiltIn(name);
        Variable parameter = new Variable(
                name.text(),
                types.sized(shared),
                out ? Variable.Kind.OUT_PARAMETER : Variable.Kind.PARAMETER,
                constant);
        scope.declareLocal(name, parameter);
        return parameter;
    }
}
