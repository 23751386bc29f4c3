package juicebench.shaders.godot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.shaders.godot.GodotShader.Definition;
import org.jspecify.annotations.Nullable;

/** Writes one definition as GLSL, mending the places where the two languages differ. */
final class Transcriber {
    // Godot 3 prints each float with this many digits for the driver, which changes what a hash function gives.
    private static final MathContext DIGITS_IN_GODOT_3 = new MathContext(6, RoundingMode.HALF_EVEN);

    private final GodotShader shader;
    private final Names names;
    private final Lines lines;
    // The type of each field, or of its elements.
    private final Map<String, List<String>> structs = new HashMap<>();
    private final Map<String, String> arrayTypes = new HashMap<>();
    private final StringBuilder glsl;
    private final Deque<Bracket> open = new ArrayDeque<>();
    private String lastType = "";
    private @Nullable Token written;
    private boolean switchAhead;
    private boolean inCaseLabel;

    /** An open bracket, and what to write in place of its partner. */
    private static final class Bracket {
        final boolean holdsCases;
        String closing;
        // In a struct's constructor, the types of the arguments from the current one on.
        final Deque<String> fields = new ArrayDeque<>();

        Bracket(String closing, boolean holdsCases) {
            this.closing = closing;
            this.holdsCases = holdsCases;
        }
    }

    Transcriber(GodotShader shader, StringBuilder glsl) {
        this.shader = shader;
        this.glsl = glsl;
        names = new Names(shader);
        lines = new Lines(shader);
        shader.definitions().stream()
                .filter(definition -> definition.kind() == Definition.Kind.STRUCT)
                .forEach(struct -> structs.put(struct.name(), fieldTypes(struct)));
    }

    private List<String> fieldTypes(Definition struct) {
        List<String> types = new ArrayList<>();
        String type = "";
        for (Token token : struct.tokens()) {
            if (token.is(",") || token.is(";")) {
                types.add(type);
            }
            type = isType(token.text()) ? token.text() : type;
        }
        return types;
    }

    /** The brackets must pair up. */
    void write(List<Token> tokens) {
        written = null;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (written == null
                    || token.line() != written.line()
                    || !token.file().equals(written.file())) {
                glsl.append("\n#line " + lines.numberOf(token) + "\n");
            }
            String before = written == null ? "" : written.text();
            boolean called = i + 1 < tokens.size() && tokens.get(i + 1).is("(");
            glsl.append(
                            switch (token.kind()) {
                                case NAME -> word(token.text(), before, called);
                                case NUMBER -> number(token);
                                case STRING ->
                                    throw token.error("text in quotes can only stand in hint_enum and #include");
                                default -> symbol(token.text(), before, tokens.subList(0, i));
                            })
                    .append(' ');
            if (token.is("[") && !arrayTypes.containsKey(before) && !isType(before)) {
                arrayTypes.put(before, lastType);
            }
            written = token;
        }
        glsl.append('\n');
    }

    private String word(String word, String before, boolean called) {
        if (Vocabulary.PRECISIONS.contains(word)) {
            return "";
        } else if (isType(word)) {
            lastType = called ? lastType : word;
        } else if (isType(before) || before.equals("]")) {
            arrayTypes.put(word, lastType);
        }
        switchAhead |= word.equals("switch");
        Bracket block = open.peek();
        if ((word.equals("case") || word.equals("default")) && block != null && block.holdsCases) {
            // In Godot each case is a block, so several can declare the same name.
            String endOfLast = block.closing.equals("}") ? "" : "} ";
            block.closing = "} }";
            inCaseLabel = true;
            return endOfLast + word;
        }
        return names.of(word, before.equals("."), called);
    }

    private String symbol(String symbol, String before, List<Token> earlier) {
        switch (symbol) {
            case "(" -> {
                // Every loop burns fuel, so that none can run for ever. A for loop stays one that drivers can unroll.
                boolean isWhile = before.equals("while");
                open.push(new Bracket(
                        before.equals("for") ? ") if (--fuel < 0) break; else" : isWhile ? "))" : ")", false));
                open.element().fields.addAll(structs.getOrDefault(before, List.of()));
                return isWhile ? "(--fuel >= 0 && (" : symbol;
            }
            case "{" -> {
                Optional<String> field = Optional.ofNullable(open.peek()).map(call -> call.fields.peek());
                boolean list = before.equals("=") || field.isPresent();
                // Godot 3 overlooks a missing semicolon at the end of an else block.
                boolean forgiving = before.equals("else") && shader.generation() == Generation.GODOT_3;
                open.push(new Bracket(list ? ")" : forgiving ? "; }" : "}", switchAhead));
                switchAhead = false;
                return list ? names.of(field.orElseGet(() -> typeAssignedTo(earlier)), false, false) + "[](" : symbol;
            }
            case ")", "}" -> {
                return open.pop().closing;
            }
            case "," -> {
                Optional.ofNullable(open.peek()).ifPresent(call -> call.fields.poll());
                return symbol;
            }
            default -> {
                boolean endsLabel = inCaseLabel && symbol.equals(":");
                inCaseLabel &= !endsLabel;
                return endsLabel ? ": {" : symbol;
            }
        }
    }

    /** {@code earlier} ends with "name =" or "name[3] =". */
    private String typeAssignedTo(List<Token> earlier) {
        int at = earlier.size() - 2;
        if (at >= 0 && earlier.get(at).is("]")) {
            while (!earlier.get(at).is("[")) {
                at--;
            }
            at--;
        }
        return at < 0 ? lastType : arrayTypes.getOrDefault(earlier.get(at).text(), lastType);
    }

    private boolean isType(String word) {
        return Type.spelled(word).isPresent() || structs.containsKey(word);
    }

    private String number(Token token) {
        Constants.Value value = Constants.number(token);
        if (value.whole()) {
            // A leading zero would make it octal.
            return token.text().replaceFirst("^0+(?=\\d)", "");
        }
        float single = (float) value.component(0);
        return shader.generation() == Generation.GODOT_3
                ? String.valueOf(new BigDecimal(single).round(DIGITS_IN_GODOT_3).doubleValue())
                : String.valueOf((double) single);
    }
}
