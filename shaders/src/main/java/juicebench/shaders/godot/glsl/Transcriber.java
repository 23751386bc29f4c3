package juicebench.shaders.godot.glsl;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.Findings;

/** Writes one checked definition as GLSL, mending the places where the two languages differ. */
final class Transcriber {
    // Godot 3 prints each float with this many digits for the driver, which changes what a hash function gives.
    private static final MathContext DIGITS_IN_GODOT_3 = new MathContext(6, RoundingMode.HALF_EVEN);

    private final GodotShader shader;
    private final Findings findings;
    private final Names names;
    private final Lines lines;
    private final StringBuilder glsl;
    private final Deque<Bracket> open = new ArrayDeque<>();
    private boolean switchAhead;
    private boolean inCaseLabel;

    /** An open bracket, and what to write in place of its partner. */
    private static final class Bracket {
        final boolean holdsCases;
        String closing;

        Bracket(String closing, boolean holdsCases) {
            this.closing = closing;
            this.holdsCases = holdsCases;
        }
    }

    Transcriber(GodotShader shader, Findings findings, StringBuilder glsl) {
        this.shader = shader;
        this.findings = findings;
        this.glsl = glsl;
        names = new Names(shader);
        lines = new Lines(shader);
    }

    /** The brackets must pair up. */
    void write(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token before = tokens.get(Math.max(0, i - 1));
            if (i == 0 || lines.numberOf(token) != lines.numberOf(before)) {
                glsl.append("\n#line " + lines.numberOf(token) + "\n");
            }
            // The only method is an array's length().
            boolean method =
                    before.is(".") && i + 1 < tokens.size() && tokens.get(i + 1).is("(");
            String text = switch (token.kind()) {
                case NAME -> method || findings.callsBuiltIn(token) ? token.text() : word(token.text());
                case NUMBER -> number(token.text());
                default -> symbol(token, before, before.is("for") && !ShortLoops.startsAt(tokens, i - 1, findings));
            };
            glsl.append(findings.before(token) + text + findings.after(token) + " ");
        }
        glsl.append('\n');
    }

    private String word(String word) {
        if (Vocabulary.PRECISIONS.contains(word)) {
            return "";
        } else if (word.equals("discard")) {
            return "drop()";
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
        return names.of(word);
    }

    private String symbol(Token symbol, Token before, boolean inCountedFor) {
        switch (symbol.text()) {
            case "(" -> {
                // Every loop burns fuel, so that none can run for ever. A for loop stays one that drivers can unroll.
                String burn = "burn(" + lines.numberOf(before) + ")";
                boolean isWhile = before.is("while");
                open.push(new Bracket(inCountedFor ? ") if (!" + burn + ") break; else" : isWhile ? "))" : ")", false));
                return isWhile ? "(" + burn + " && (" : "(";
            }
            case "{" -> {
                Optional<String> elements = findings.listOpenedBy(symbol);
                open.push(new Bracket(elements.isPresent() ? ")" : "}", switchAhead));
                switchAhead = false;
                return elements.map(type -> names.of(type) + "[](").orElse("{");
            }
            case ")", "}" -> {
                return open.pop().closing;
            }
            default -> {
                boolean endsLabel = inCaseLabel && symbol.is(":");
                inCaseLabel &= !endsLabel;
                return endsLabel ? ": {" : symbol.text();
            }
        }
    }

    private String number(String text) {
        if (text.matches("0[xX].*|\\d+[uU]?")) {
            // A leading zero would make it octal.
            return text.replaceFirst("^0+(?=\\d)", "");
        }
        float single = (float) Double.parseDouble(text);
        return shader.generation() == Generation.GODOT_3
                ? String.valueOf(new BigDecimal(single).round(DIGITS_IN_GODOT_3).doubleValue())
                : String.valueOf((double) single);
    }
}
