package juicebench.scenes.document;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.Generation;

/** A scene with shaders that the user can edit. Each is a part of its documents. */
public interface HasShaders extends Scene {
    List<ShaderParams> shaders();

    /** Where the user's code for one of them is kept. With no file, it is a copy within the preset. */
    default Optional<Path> fileOf(ShaderParams shader) {
        return Optional.empty();
    }

    /** The Godot whose rules the document asks for, whatever its code looks like. */
    default Optional<Generation> askedGeneration(Document document) {
        return Optional.empty();
    }

    @Override
    default List<Param<?>> params(Document document) {
        Map<String, Param<?>> all = new LinkedHashMap<>();
        Stream.concat(params().stream(), shaders().stream().flatMap(shader -> document.shader(shader).all().stream()))
                .forEach(param -> all.putIfAbsent(param.key(), param));
        return List.copyOf(all.values());
    }
}
