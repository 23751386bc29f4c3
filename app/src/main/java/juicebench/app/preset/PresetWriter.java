package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.StoredJson;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.StageParams;
import org.jspecify.annotations.Nullable;

/** Writes every value, in the order of the sheet, so that a later change of default cannot alter a preset. */
public final class PresetWriter {
    private PresetWriter() {}

    public static void write(Preset preset, Path file) throws IOException {
        StoredJson.write(file, fields(preset, PresetReader.folderOf(file)));
    }

    /** The values as a preset file's text, with no recording. Pictures have their full paths, as it has no folder. */
    public static String valuesText(Preset preset) {
        return Json.document(fields(preset.withTake(Recording.builtInOf(preset.take())), PictureParam.NO_FOLDER));
    }

    /** A save may replace an empty file, or a preset of the same scene. */
    public static void requireReplaceable(Scene scene, Path file) throws OccupiedException {
        if (!SafeFiles.holdsData(file)) {
            return;
        }
        Scene held;
        try {
            held = PresetReader.read(file).preset().scene();
        } catch (BadInputException someoneElses) {
            throw new OccupiedException(file + " is not a preset that Juicebench can read.");
        }
        if (!held.equals(scene) && !new ArtFolder(file).holdsCopyOf(scene, held)) {
            throw new OccupiedException(file + " is a preset of "
                    + (held instanceof ShaderScene own ? "the shader " + own.file() : held.id()) + ".");
        }
    }

    /** Also copies the user's pictures and shader into a folder beside the preset, so that the two can be shared. */
    public static void writeWithArt(Preset preset, Path file) throws IOException {
        write(new ArtFolder(file).pack(preset), file);
    }

    static Map<String, @Nullable Object> fields(Preset preset, Path folder) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        preset.params().forEach(param -> values.put(param.key(), preset.values().write(param, folder)));
        values.putAll(preset.keptValues());

        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("format", JsonFile.FORMAT);
        fields.put("scene", preset.scene().id());
        fields.put("seed", preset.seed());
        fields.put("take", Recording.builtInOf(preset.take()).name());
        fields.putAll(preset.keptFields());
        if (preset.scene() instanceof ShaderScene own) {
            fields.put(PresetReader.SHADER, PictureParam.spell(own.file(), folder));
            preset.material().ifPresent(file -> fields.put(PresetReader.MATERIAL, PictureParam.spell(file, folder)));
            fields.put(PresetReader.STAGE, takeStageOutOf(values));
        }
        fields.put("values", values);
        Map<String, String> copies = new LinkedHashMap<>();
        preset.scene()
                .shaders()
                .forEach(original -> preset.values()
                        .shader(original.slot())
                        .ifPresent(copy ->
                                copies.put(original.slot(), copy.shader().source())));
        if (!copies.isEmpty() && !(preset.scene() instanceof ShaderScene)) {
            fields.put(PresetReader.SHADERS, copies);
        }
        Recording.in(preset.take()).ifPresent(played -> fields.put(RecordingJson.FIELD, RecordingJson.write(played)));
        return fields;
    }

    private static Map<String, @Nullable Object> takeStageOutOf(Map<String, @Nullable Object> values) {
        Map<String, @Nullable Object> stage = new LinkedHashMap<>();
        for (String key : List.copyOf(values.keySet())) {
            if (key.startsWith(StageParams.PREFIX)) {
                stage.put(key.substring(StageParams.PREFIX.length()), values.remove(key));
            }
        }
        return stage;
    }
}
