package juicebench.scenes.document;

import java.util.Optional;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;

/**
 * One piece of a document, with values of its own: the scene itself, one of its shaders, or a stage.
 *
 * @param code the user's, where it takes the place of the scene's shader
 */
public record Part(Values values, Optional<ShaderParams> code) {
    static final Part EMPTY = new Part(Values.NONE, Optional.empty());

    Part with(Values other) {
        return new Part(other, code);
    }
}
