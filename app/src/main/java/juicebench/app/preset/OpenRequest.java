package juicebench.app.preset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.preset.PresetReading;

/**
 * What to show.
 *
 * @param draft what to put in the sheet, in place of what the user last had there
 * @param resumes whether edits that the user left unsaved in that preset come back with it
 * @param remarks what was skipped in reading it
 * @param node of the scene, to show alone, or empty
 */
public record OpenRequest(Scene scene, Optional<Draft> draft, boolean resumes, List<String> remarks, String node) {
    public OpenRequest(Scene scene, Optional<Draft> draft, boolean resumes, List<String> remarks) {
        this(scene, draft, resumes, remarks, "");
    }

    /** A sprite, a scene, a shader or a material, as the user last left it. */
    public static OpenRequest ofFile(Path file) throws BadInputException {
        EmitterName emitter = EmitterName.of(file);
        if (!emitter.node().isEmpty()) {
            return ofEmitter(emitter);
        }
        Scene scene = Catalogue.open(file);
        PresetRef source = PresetRef.opening(scene, file);
        PresetReading defaults = source.read();
        if (source instanceof PresetRef.Material) {
            return new OpenRequest(scene, Optional.of(Draft.of(source, defaults.document())), true, defaults.remarks());
        }
        // A shader with a fault opens, to be mended.
        if (scene.as(HasShaders.class).isEmpty() && !defaults.errors().isEmpty()) {
            throw new BadInputException(String.join("\n", defaults.errors()));
        }
        Optional<PresetReading> tuned = Catalogue.valuesIn(file, defaults, any -> {});
        return new OpenRequest(
                scene,
                tuned.map(reading -> new Draft(source, defaults.document(), reading.document())),
                false,
                tuned.map(reading -> reading.remarks().stream()
                                .filter(remark -> !defaults.errors().contains(remark))
                                .toList())
                        .orElse(List.of()));
    }

    /** {@code values} are by key, as a preset's file would have them, and all fit the shader. */
    public static OpenRequest ofNewShader(Scene scene, Map<String, Object> values) throws BadInputException {
        Draft draft = Draft.opening(scene);
        Document preset = draft.current();
        for (Map.Entry<String, Object> value : values.entrySet()) {
            try {
                preset = preset.read(preset.param(value.getKey()).orElseThrow(), value.getValue(), Path.of(""));
            } catch (BadValueException e) {
                throw new BadInputException(value.getKey() + ": " + e.getMessage());
            }
        }
        return new OpenRequest(scene, Optional.of(draft.with(preset)), false, List.of());
    }

    /** With the node that it asks for alone on the stage. What is tuned of the scene stays. */
    public Document showing(Document document) {
        try {
            return node.isEmpty() || !(scene instanceof HasStage stage)
                    ? document
                    : stage.withFlag("node", node, stage.clearedFor(Set.of("node"), document))
                            .orElse(document);
        } catch (BadValueException gone) {
            return document;
        }
    }

    private static OpenRequest ofEmitter(EmitterName emitter) throws BadInputException {
        OpenRequest whole = ofFile(emitter.file());
        return new OpenRequest(whole.scene, whole.draft, whole.resumes, whole.remarks, emitter.node());
    }
}
