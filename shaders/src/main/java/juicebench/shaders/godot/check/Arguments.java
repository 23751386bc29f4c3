package juicebench.shaders.godot.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.UserFunction;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;
import juicebench.shaders.godot.check.symbol.Variable.Kind;

/** What a call of the function {@code name} must satisfy besides its types. */
record Arguments(Scope scope, Token name) {
    // Where each function's out parameters start. Godot takes ldexp's exponent for one, though it is only read.
    private static final Map<String, Integer> FIRST_OUT = Map.of(
            "modf", 1, "frexp", 1, "ldexp", 1, "uaddCarry", 2, "usubBorrow", 2, "umulExtended", 2, "imulExtended", 2);
    private static final Pattern FOR_PIXELS = Pattern.compile("(dFd[xy]|fwidth).*|.*sdf.*");

    void passToBuiltIn(List<Operand> arguments) {
        for (int i = FIRST_OUT.getOrDefault(name.text(), arguments.size()); i < arguments.size(); i++) {
            Operand argument = arguments.get(i);
            if (written(argument).kind == Kind.VARYING) {
                throw name.error(name.text() + "() cannot write to a varying; pass a variable, and assign that");
            } else if (scope.isGodot3() && (argument.form() != Form.VARIABLE || !isPlainLocal(argument))) {
                throw name.error("in Godot 3, " + name.text() + "() can write only to a whole variable of your own");
            }
        }
        if (name.is("textureGather") && arguments.size() == 3) {
            double channel = arguments.get(2).value().orElse(-1);
            if (channel < 0 || channel > 3 || !arguments.get(2).type().equals(ValueType.INT)) {
                throw name.error("the channel of textureGather() must be a constant int from 0 to 3");
            }
        }
        if (scope.inFunction() && FOR_PIXELS.matcher(name.text()).matches()) {
            new Writes(scope).mentionStageBound(name);
        }
        requireFitForStage(List.of());
    }

    void passToOwn(UserFunction callee, List<Operand> arguments) {
        scope.function().callees.add(callee);
        requireFitForStage(List.of(callee));
        for (int i = 0; i < arguments.size(); i++) {
            Variable parameter = callee.parameters.get(i);
            Operand argument = arguments.get(i);
            if (parameter.kind == Kind.OUT_PARAMETER) {
                written(argument);
            }
            Variable variable = argument.root();
            if (variable != null && argument.form() == Form.VARIABLE) {
                passVariable(variable, parameter);
            }
        }
    }

    private void passVariable(Variable variable, Variable parameter) {
        boolean shared =
                variable.kind == Kind.CONSTANT || variable.kind == Kind.UNIFORM || variable.kind == Kind.BUILT_IN;
        if (parameter.constant && shared && variable.isReadOnly()) {
            throw name.error("Godot cannot pass '" + variable.name + "' to the const parameter '" + parameter.name
                    + "'; leave out the word const in " + name.text() + "()");
        } else if (scope.isGodot3()) {
            return;
        }
        if (variable.kind == Kind.VARYING) {
            String function = scope.functionName();
            boolean allowed = parameter.kind == Kind.OUT_PARAMETER
                    ? variable.writer.equals(function)
                    : !variable.writer.equals("fragment") || function.equals("fragment") || function.equals("light");
            if (!allowed) {
                throw name.error("Godot cannot pass the varying '" + variable.name + "' to " + name.text()
                        + "() here; pass a copy in a variable of your own");
            }
        } else if (variable.kind == Kind.PARAMETER && parameter.type.isSampler()) {
            variable.passedTo.add(parameter);
        } else if (parameter.type.isSampler()) {
            passSampler(variable, parameter);
        }
    }

    /** Godot 4 compiles a function for one way of reading each sampler. */
    private void passSampler(Variable sampler, Variable first) {
        for (Deque<Variable> waiting = new ArrayDeque<>(List.of(first)); !waiting.isEmpty(); ) {
            Variable parameter = waiting.pop();
            if (parameter.sampling.isEmpty()) {
                parameter.sampling = sampler.sampling;
                waiting.addAll(parameter.passedTo);
            } else if (!parameter.sampling.equals(sampler.sampling)) {
                throw name.error("the parameter '" + parameter.name + "' has been given " + parameter.sampling
                        + ", and Godot cannot also give it " + sampler.sampling
                        + "; use the same hints, or a copy of the function");
            }
        }
    }

    private Variable written(Operand argument) {
        if (argument.form() == Form.INDEXED) {
            throw name.error(name.text() + "() cannot write to a component by its index; use .x, .y, .z or .w");
        }
        return new Writes(scope).writable(argument, name, name.text() + "()");
    }

    private void requireFitForStage(List<UserFunction> called) {
        if (scope.functionName().equals("vertex") && !scope.isGodot3()) {
            new Writes(scope).requireFitForVertices(called);
        }
    }

    private static boolean isPlainLocal(Operand argument) {
        Variable variable = argument.root();
        return variable != null && variable.kind != Kind.BUILT_IN && !variable.type.isArray();
    }
}
