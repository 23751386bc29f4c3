package juicebench.scenes.particles;

import java.nio.file.Path;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.preset.PresetFormat;
import org.apache.commons.lang3.function.Failable;

/** Emitters and their values, by the names that users give them. */
final class EmitterEdits {
    private EmitterEdits() {}

    static Emitter with(Emitter emitter, String key, Object plain) {
        Param<?> param = emitter.kind().params().stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElseThrow();
        return emitter.with(Failable.get(() -> Values.NONE.read(param, plain, Path.of(""))));
    }

    static Document factory(String name) {
        return PresetFormat.of(new ParticlesScene()).factory(name).document();
    }

    static Document set(Document document, String assignments) throws BadValueException {
        Document result = document;
        for (String each : assignments.split(" ", -1)) {
            String[] pair = each.split("=", 2);
            result = result.read(result.param(pair[0]).orElseThrow(), pair[1], Path.of(""));
        }
        return result;
    }
}
