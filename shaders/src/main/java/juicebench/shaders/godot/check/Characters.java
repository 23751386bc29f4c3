package juicebench.shaders.godot.check;

import java.util.Locale;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Advice;

/** Finds what Godot refuses in a file's text, and its tokens no longer show. */
final class Characters {
    private Characters() {}

    static void check(Source source, Generation generation) {
        String text = source.text();
        int end = text.startsWith("\ufeff") ? 1 : 0;
        for (Token token : Lexer.tokens(source.name(), text)) {
            for (int at = end; at < token.offset(); at++) {
                if (text.charAt(at) > ' ') {
                    throw token.error(String.format(
                            Locale.ROOT,
                            "Godot cannot read the invisible character U+%04X before '%s'; type a plain space there",
                            (int) text.charAt(at),
                            token.text()));
                }
            }
            if (generation == Generation.GODOT_3 && token.is("#")) {
                throw token.error("there is no preprocessor" + Advice.onlyInOther(generation));
            }
            if (token.kind() == Token.Kind.NUMBER
                    && token.text().matches("[\\d.]+[eE]\\d+")
                    && (text.startsWith("-", token.end()) || text.startsWith("+", token.end()))) {
                throw token.error("Godot takes the sign after " + token.text()
                        + " as part of the number; put a space between them");
            }
            end = token.end();
        }
    }
}
