package juicebench.scenes.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.Token;

/** A shader's code in one file, which needs nothing of the project that it came from. */
final class Standalone {
    private final List<Source> unused;

    private final Consumer<String> remark;

    private Standalone(GodotShader shader, Consumer<String> remark) {
        unused = new ArrayList<>(shader.sources().subList(1, shader.sources().size()));
        this.remark = remark;
    }

    static String code(GodotShader shader, Consumer<String> remark) {
        return new Standalone(shader, remark).expand(shader.source());
    }

    private String expand(String text) {
        List<Token> tokens = Lexer.tokens(text);
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (int i = 0; i + 2 < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = tokens.get(i + 1);
            if (token.is("#") && next.is("include") && tokens.get(i + 2).kind() == Token.Kind.STRING) {
                code.append(text, copied, token.offset())
                        .append(included(tokens.get(i + 2).text()));
                copied = tokens.get(i + 2).end();
            } else if ((token.is("global") || token.is("instance")) && next.is("uniform")) {
                remark.accept(
                        "Global and instance uniforms become plain ones, so that the material holds their values.");
                code.append(text, copied, token.offset());
                copied = next.offset();
            }
        }
        return code.append(text, copied, text.length()).toString();
    }

    /** Each file counts once, and they were read in this same order. One in a branch that is not taken was never read. */
    private String included(String quoted) {
        String tail = "/" + quoted.substring(1, quoted.length() - 1).replaceFirst("^.*(res://|\\./)", "");
        Optional<Source> source = unused.stream()
                .filter(each -> each.name().replace('\\', '/').endsWith(tail))
                .findFirst();
        source.ifPresent(unused::remove);
        source.ifPresent(found -> remark.accept("The includes are pasted into the shader."));
        return source.map(found -> expand(found.text()) + "\n").orElse("");
    }
}
