package juicebench.app.preset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.usershader.ShaderScene;

/**
 * What to show.
 *
 * @param draft what to put in the sheet, in place of what the user last had there
 * @param resumes whether edits that the user left unsaved in that preset come back with it
 * @param remarks what was skipped in reading it
 */
public record OpenRequest(Scene scene, Optional<Draft> draft, boolean resumes, List<String> remarks) {
    /** A shader as the user last left it, or a material with its values. */
    public static OpenRequest ofShader(Path file) throws BadInputException {
        boolean material = ShaderFiles.isResource(file.toString());
        ShaderScene scene = material ? MaterialReader.sceneOf(file) : new ShaderScene(file);
        ShaderFiles.requireOpenable(scene.file(), ShaderFiles.text(scene.file()));
        if (!material) {
            return new OpenRequest(scene, Optional.empty(), false, List.of());
        }
        PresetRef.Factory defaults = PresetRef.Factory.opening(scene);
        Reading reading = MaterialReader.read(file, defaults.read());
        return new OpenRequest(
                scene,
                Optional.of(new Draft(defaults, defaults.read().preset(), reading.preset())),
                false,
                reading.warnings());
    }

    /** {@code values} are by key, as a preset's file would have them, and all fit the shader. */
    public static OpenRequest ofNewShader(ShaderScene scene, Map<String, Object> values) throws BadInputException {
        Draft draft = Draft.opening(scene);
        Preset preset = draft.current();
        for (Map.Entry<String, Object> value : values.entrySet()) {
            try {
                preset = preset.read(preset.param(value.getKey()).orElseThrow(), value.getValue(), Path.of(""));
            } catch (BadValueException e) {
                throw new BadInputException(value.getKey() + ": " + e.getMessage());
            }
        }
        return new OpenRequest(scene, Optional.of(draft.with(preset)), false, List.of());
    }
}
