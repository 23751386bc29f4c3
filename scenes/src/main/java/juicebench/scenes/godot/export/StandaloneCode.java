package juicebench.scenes.godot.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Source;
import juicebench.shaders.godot.Token;

/** A shader's code in one file, which needs nothing of the project that it came from. */
final class StandaloneCode {
    private final GodotShader shader;
    private final Consumer<String> remark;

    private StandaloneCode(GodotShader shader, Consumer<String> remark) {
        this.shader = shader;
        this.remark = remark;
    }

    static String code(GodotShader shader, Consumer<String> remark) {
        return new StandaloneCode(shader, remark).expand(shader.sources().get(0));
    }

    private String expand(Source source) {
        String text = source.text();
        List<Token> tokens = Lexer.tokens(source.name(), text);
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (int i = 0; i + 2 < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = tokens.get(i + 1);
            if (token.is("#") && next.is("include") && tokens.get(i + 2).kind() == Token.Kind.STRING) {
                code.append(text, copied, token.offset()).append(included(tokens.get(i + 2)));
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

    /** Nothing for a file that was included before, or in a branch that is not taken. */
    private String included(Token path) {
        Optional<Source> source = shader.sources().stream()
                .filter(each -> each.includedBy().equals(Optional.of(path)))
                .findFirst();
        source.ifPresent(found -> remark.accept("The includes are pasted into the shader."));
        return source.map(found -> expand(found) + "\n").orElse("");
    }
}
