package juicebench.shaders.godot.check;

import java.util.ArrayList;
import java.util.List;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.Operand.Form;
import juicebench.shaders.godot.check.Statements.Place;
import org.jspecify.annotations.Nullable;

/** Reads a loop, and adds the most rounds that it can make to its function's. */
record Loops(Tokens tokens, Scope scope, Findings findings, Expressions expressions, Statements statements) {
    // Within these, a float counter cannot get stuck by rounding, and an int cannot overflow.
    private static final double FURTHEST_COUNT = 20_000;
    private static final double SMALLEST_STEP = 0.01;
    private static final double ROUNDING_ALLOWANCE = 1.25;

    /** Its parts, and how often it can go round. */
    private record Loop(List<Token> condition, List<Token> step, List<Token> body, double rounds) {}

    void read(Place inside) {
        Function function = scope.function();
        double roundsBefore = function.rounds;
        double sizeBefore = function.size;
        int start = tokens.position();
        function.rounds = 0;
        Token word = tokens.next();
        Loop loop = word.is("for") ? readFor(word, inside) : word.is("do") ? readDo(inside) : readWhile(word, inside);
        // Within a switch, where Godot leaves a block early, the body may not have been read to its brace.
        boolean whole = loop.body().stream().filter(token -> token.is("{")).count()
                == loop.body().stream().filter(token -> token.is("}")).count();
        if (function.rounds == 0 && whole) {
            double size = function.size - sizeBefore + tokens.position() - start;
            findings.innerLoops.put(
                    loop.body().get(0), new Findings.InnerLoop(loop.condition(), loop.step(), loop.body(), size));
        }
        // The round that only finds the condition false counts too.
        function.rounds = roundsBefore + (whole ? loop.rounds() + 1 : Double.POSITIVE_INFINITY) * (1 + function.rounds);
    }

    private Loop readWhile(Token word, Place inside) {
        List<Token> condition = condition(word);
        return new Loop(condition, List.of(), body(inside), Double.POSITIVE_INFINITY);
    }

    private Loop readDo(Place inside) {
        List<Token> body = body(inside);
        Token word = tokens.peek();
        tokens.expect("while");
        List<Token> condition = condition(word);
        tokens.expect(";");
        return new Loop(condition, List.of(), body, Double.POSITIVE_INFINITY);
    }

    private List<Token> condition(Token word) {
        tokens.expect("(");
        int start = tokens.position();
        Expressions.requireBool(expressions.read(), word);
        List<Token> condition = tokens.since(start);
        tokens.expect(")");
        return condition;
    }

    private List<Token> body(Place inside) {
        int start = tokens.position();
        statements.readBody(inside);
        return tokens.since(start);
    }

    private Loop readFor(Token word, Place inside) {
        tokens.expect("(");
        scope.openBlock();
        Variable counter = start(word);
        int conditionStart = tokens.position();
        List<Operand> conditions = clause(word, ";");
        conditions.forEach(each -> Expressions.requireBool(each, word));
        List<Token> condition = tokens.since(conditionStart);
        tokens.expect(";");
        int stepStart = tokens.position();
        List<Operand> steps = clause(word, ")");
        List<Token> step = tokens.since(stepStart);
        tokens.expect(")");
        List<Token> body = body(inside);
        scope.closeBlock();
        boolean counted = counter != null && counter.writes == 1 && conditions.size() == 1 && steps.size() == 1;
        return new Loop(
                condition,
                step,
                body,
                counter != null && counted ? rounds(counter, conditions.get(0), steps.get(0)) : Double.POSITIVE_INFINITY);
    }

    private @Nullable Variable start(Token word) {
        Declarations declarations = new Declarations(tokens, scope, expressions);
        Variable counter = null;
        if (declarations.isAhead()) {
            counter = declarations.read();
        } else if (scope.isGodot3()) {
            clause(word, ";");
        } else if (!tokens.at(";")) {
            throw word.error("in Godot 4 a for loop starts with a declaration, such as 'int i = 0', or with nothing");
        }
        tokens.expect(";");
        return counter;
    }

    private List<Operand> clause(Token word, String end) {
        List<Operand> parts = new ArrayList<>();
        if (!tokens.at(end)) {
            do {
                parts.add(expressions.read());
            } while (tokens.accept(","));
        }
        if (scope.isGodot3() && parts.size() != 1) {
            throw word.error("Godot 3 wants exactly one expression in each part of a for loop");
        }
        return parts;
    }

    /** Finite only for a counter that goes from a constant towards a constant, in constant steps. */
    private static double rounds(Variable counter, Operand condition, Operand step) {
        boolean signed = counter.type.equals(ValueType.INT) || counter.type.equals(ValueType.FLOAT);
        if (!signed || !operatesOn(condition, counter) || !operatesOn(step, counter)) {
            return Double.POSITIVE_INFINITY;
        }
        double direction = switch (condition.at().text()) {
            case "<", "<=" -> 1;
            case ">", ">=" -> -1;
            default -> Double.NaN;
        };
        double stride = switch (step.at().text()) {
            case "++" -> 1;
            case "--" -> -1;
            case "+=" -> lastValue(step);
            case "-=" -> -lastValue(step);
            default -> Double.NaN;
        };
        double from = counter.initial.orElse(Double.NaN);
        double to = lastValue(condition);
        // Each comparison is false for what is not known.
        boolean safe = stride * direction >= SMALLEST_STEP
                && Math.abs(stride) <= FURTHEST_COUNT
                && Math.abs(from) <= FURTHEST_COUNT
                && Math.abs(to) <= FURTHEST_COUNT;
        double allowance = counter.type.isWhole() ? 1 : ROUNDING_ALLOWANCE;
        return safe ? Math.max(0, (to - from) / stride) * allowance + 1 : Double.POSITIVE_INFINITY;
    }

    private static boolean operatesOn(Operand operation, Variable counter) {
        return operation.form() == Form.OPERATION
                && !operation.parts().isEmpty()
                && counter.equals(operation.parts().get(0).root());
    }

    private static double lastValue(Operand operation) {
        return operation.parts().get(operation.parts().size() - 1).value().orElse(Double.NaN);
    }
}
