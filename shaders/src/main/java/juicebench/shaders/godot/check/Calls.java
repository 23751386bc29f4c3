package juicebench.shaders.godot.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.BuiltInFunctions;
import juicebench.shaders.godot.check.symbol.BuiltInFunctions.Overload;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.UserFunction;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/** Reads a call or a constructor, and picks its overload. */
record Calls(Cursor tokens, Scope scope, Findings findings, Expressions expressions) {
    private static final int MOST_OVERLOADS_SHOWN = 4;

    private record Argument(Operand value, Token first, Token last) {}

    Operand read() {
        Token name = tokens.next();
        tokens.expect("(");
        Map<String, ValueType> fields = scope.structs.get(name.text());
        if (fields != null) {
            return struct(name, fields);
        }
        List<Argument> written = arguments();
        List<Operand> arguments = written.stream().map(Argument::value).toList();
        if (expressions.types.isBuiltIn(name)) {
            return constructor(name, arguments);
        }
        scope.local(name.text())
                .filter(local -> local.kind == Variable.Kind.LOCAL)
                .ifPresent(local -> {
                    throw name.error("'" + name.text() + "' is a variable here, which hides the function; rename it");
                });
        List<Overload> builtIn = BuiltInFunctions.named(name.text(), scope.generation);
        Overload overload = builtIn.isEmpty() ? own(name, arguments) : builtIn(name, builtIn, arguments);
        for (int i = 0; i < written.size(); i++) {
            // GLSL would pick another overload, or none.
            ValueType parameter = overload.parameters().get(i);
            if (!arguments.get(i).type().equals(parameter)) {
                findings.before.put(written.get(i).first(), parameter + "(");
                findings.after.put(written.get(i).last(), ")");
            }
        }
        return Operand.from(Form.CALL, overload.result(), name, OptionalDouble.empty(), arguments);
    }

    private List<Argument> arguments() {
        List<Argument> arguments = new ArrayList<>();
        if (!tokens.accept(")")) {
            do {
                Token first = tokens.peek();
                arguments.add(new Argument(expressions.read(), first, tokens.peek(-1)));
            } while (tokens.accept(","));
            tokens.expect(")");
        }
        return arguments;
    }

    private Operand struct(Token name, Map<String, ValueType> fields) {
        int left = fields.size();
        for (Map.Entry<String, ValueType> field : fields.entrySet()) {
            ValueType type = field.getValue();
            if (type.isArray()) {
                expressions.arrays.assigned(type);
            } else {
                Types.require(expressions.read(), type, "the field '" + field.getKey() + "'");
            }
            if (!tokens.accept(--left > 0 ? "," : ")")) {
                throw name.error(name.text() + "() takes one value for each of its fields: "
                        + String.join(", ", fields.keySet()));
            }
        }
        return Operand.opaque(Form.OPERATION, ValueType.of(name.text()), name);
    }

    private static Operand constructor(Token name, List<Operand> arguments) {
        ValueType type = ValueType.of(name.text());
        if (type.isSampler()) {
            throw name.error("a sampler cannot be made in code; declare a uniform");
        }
        pick(name, BuiltInFunctions.constructors(type), arguments, true);
        ValueType scalar = type.withSize(1);
        boolean literal = arguments.stream()
                .allMatch(each -> each.form() == Form.LITERAL
                        && !each.type().isMatrix()
                        && (each.type().withSize(1).equals(scalar) || each.convertsTo(scalar)));
        return literal
                ? Operand.literal(type, name, type.isScalar() ? arguments.get(0).value() : OptionalDouble.empty())
                : Operand.opaque(Form.OPERATION, type, name);
    }

    private Overload builtIn(Token name, List<Overload> overloads, List<Operand> arguments) {
        Overload overload = pick(name, overloads, arguments, true);
        new Arguments(scope, name).passToBuiltIn(arguments);
        findings.builtInCalls.add(name);
        return overload;
    }

    private Overload own(Token name, List<Operand> arguments) {
        List<UserFunction> functions = scope.functions(name.text());
        if (UserFunction.PROCESSORS.contains(name.text())) {
            throw name.error("only Godot can call " + name.text() + "(); move the shared code into a function");
        } else if (name.is(scope.functionName()) && functions.stream().noneMatch(each -> takes(each, arguments))) {
            throw name.error(name.text() + "() cannot call itself; use a loop");
        } else if (functions.isEmpty()) {
            throw name.error(Advice.onUnknownFunction(name.text(), scope.generation));
        } else if (!scope.inFunction() || expressions.inConstant()) {
            throw name.error("a constant cannot be made by your own function " + name.text() + "()"
                    + (scope.inFunction() ? "; leave out the word const" : "; call it inside a function"));
        }
        List<Overload> overloads = functions.stream()
                .map(function -> new Overload(function.result, function.parameterTypes()))
                .toList();
        boolean alone = functions.size() == 1 && !name.is(scope.functionName());
        Overload overload = pick(name, overloads, arguments, alone);
        new Arguments(scope, name).passToOwn(functions.get(overloads.indexOf(overload)), arguments);
        return overload;
    }

    private static boolean takes(UserFunction function, List<Operand> arguments) {
        return function.parameterTypes()
                .equals(arguments.stream().map(Operand::type).toList());
    }

    private static Overload pick(Token name, List<Overload> overloads, List<Operand> arguments, boolean converting) {
        return overloads.stream()
                .filter(overload -> misfits(overload, arguments, converting) == 0)
                .findFirst()
                .orElseThrow(() -> mismatch(name, overloads, arguments, converting));
    }

    /** A wrong count of arguments is worse than any wrong types. */
    private static long misfits(Overload overload, List<Operand> arguments, boolean converting) {
        List<ValueType> parameters = overload.parameters();
        if (parameters.size() != arguments.size()) {
            return arguments.size() + 1L;
        }
        return IntStream.range(0, parameters.size())
                .filter(i -> converting
                        ? !arguments.get(i).convertsTo(parameters.get(i))
                        : !arguments.get(i).type().equals(parameters.get(i)))
                .count();
    }

    private static ShaderException mismatch(
            Token name, List<Overload> overloads, List<Operand> arguments, boolean converting) {
        List<Overload> nearest = overloads.stream()
                .distinct()
                .sorted(Comparator.comparingLong(overload -> misfits(overload, arguments, converting)))
                .toList();
        String offered = nearest.stream()
                .limit(MOST_OVERLOADS_SHOWN)
                .map(overload -> listed(overload.parameters()))
                .collect(joining(" or ", "", nearest.size() > MOST_OVERLOADS_SHOWN ? ", among others" : ""));
        return name.error(name.text() + "() cannot take "
                + listed(arguments.stream().map(Operand::type).toList()) + "; it takes " + offered);
    }

    private static String listed(List<ValueType> types) {
        return types.stream().map(ValueType::toString).collect(joining(", ", "(", ")"));
    }
}
