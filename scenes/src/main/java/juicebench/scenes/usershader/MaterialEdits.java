package juicebench.scenes.usershader;

import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.edit.ProjectEdit;
import juicebench.scenes.godot.edit.ProjectEditor;
import juicebench.scenes.godot.edit.TunedValue;
import juicebench.scenes.godot.material.MaterialValues;
import juicebench.scenes.godot.material.UniformWriter;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Uniform;

/** Writes a shader's tuned values back into the material that it was opened from. */
final class MaterialEdits {
    private MaterialEdits() {}

    /** Notes that each value is what the material has. */
    static Document asInTheFile(Document document) {
        Document noted = document;
        for (Param<?> param : document.shader(ShaderScene.BLANK).all()) {
            noted = asInTheFile(noted, param);
        }
        return noted;
    }

    private static <T> Document asInTheFile(Document document, Param<T> param) {
        return document.tunedFrom(param, document.get(param));
    }

    static ProjectEdit of(Document document) throws BadInputException {
        Path file = document.material()
                .orElseThrow(() -> new BadInputException(
                        "A shader's values belong to a material. Open the .tres or the .tscn that has one."));
        ResourceLoader loader = new ResourceLoader(file);
        if (loader.generationOf(file) == Generation.GODOT_3) {
            throw new BadInputException(file + ": is a Godot 3 material, and only Godot 4's are written to");
        } else if (!MaterialReader.sceneOf(file).equals(document.scene())) {
            throw new BadInputException(file + ": has another shader by now; open it again");
        }
        ShaderParams params = document.shader(ShaderScene.BLANK);
        GodotObject material = loader.resource(file);
        Values stored = MaterialReader.quietly(file, params, loader);
        ProjectEditor editor = new ProjectEditor(loader);
        for (Uniform uniform : params.shader().uniforms()) {
            Values wanted = stored;
            for (Param<?> param : params.of(uniform)) {
                wanted = withTuned(wanted, param, document, editor);
            }
            String property = MaterialValues.OF_MATERIAL + uniform.name();
            try {
                if (!wanted.equals(stored) && uniform.scope() != Uniform.Scope.MATERIAL) {
                    editor.note(Wording.quoted(uniform.name())
                            + " is left out, since no material holds a global or an instance uniform.");
                } else if (!wanted.equals(stored)) {
                    new UniformWriter(editor, params)
                            .write(
                                    editor.resource(material),
                                    property,
                                    uniform,
                                    material.get(property),
                                    stored,
                                    wanted);
                }
            } catch (BadValueException e) {
                throw new BadInputException(Wording.quoted(uniform.name()) + " cannot be applied: " + e.getMessage());
            }
        }
        return editor.finish(Optional.empty());
    }

    private static <T> Values withTuned(Values stored, Param<T> param, Document document, ProjectEditor editor) {
        T now = stored.get(param);
        TunedValue<T> value = new TunedValue<>(document.was(param).orElse(now), document.get(param)).on(now);
        if (!value.was().equals(now)) {
            editor.conflict(Wording.quoted(param.key()), param, value.was(), now);
        }
        return value.tuned().equals(now) ? stored : stored.with(param, value.tuned());
    }

    /** The same tuning, on the material as it has just been read. */
    static Document following(Document document, Document material) {
        Document result = document;
        for (Param<?> param : document.shader(ShaderScene.BLANK).all()) {
            result = following(result, param, material);
        }
        return result;
    }

    private static <T> Document following(Document document, Param<T> param, Document material) {
        TunedValue<T> before = new TunedValue<>(document.was(param).orElse(param.initial()), document.get(param));
        if (before.was().equals(material.get(param))) {
            return document.was(param).isEmpty() && material.was(param).isPresent()
                    ? document.tunedFrom(param, before.was())
                    : document;
        }
        TunedValue<T> after = before.on(material.get(param));
        return document.with(param, after.tuned()).tunedFrom(param, after.was());
    }
}
