package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import juicebench.app.store.Json;
import juicebench.app.store.JsonFile;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Picture;
import juicebench.scenes.playback.Recording;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.Stage;
import org.jspecify.annotations.Nullable;

/** Writes every value, in the order of the sheet, so that a later change of default cannot alter a preset. */
public final class PresetWriter {
    private PresetWriter() {}

    public static void write(Preset preset, Path file) throws IOException {
        JsonFile.write(file, fields(preset, PresetReader.folderOf(file)));
    }

    /** The values as a preset file's text, with no recording. Pictures have their full paths, as it has no folder. */
    public static String valuesText(Preset preset) {
        return Json.document(fields(preset.withTake(Recording.builtInOf(preset.take())), Picture.NO_FOLDER));
    }

    /** Also copies the user's pictures into a folder beside the preset, so that the two can be shared. */
    public static void writeWithArt(Preset preset, Path file) throws IOException {
        Path artFolder = PresetReader.folderOf(file).resolve(PresetNames.of(file) + " art");
        Preset packed = preset;
        for (Map.Entry<Picture, Path> picture : preset.ownPictures().entrySet()) {
            Art.Own own = (Art.Own) preset.values().get(picture.getKey());
            packed = packed.with(picture.getKey(), new Art.Own(copyInto(artFolder, own.path()), own.sampling()));
        }
        write(packed, file);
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
            fields.put(PresetReader.SHADER, Picture.spell(own.file(), folder));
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
            if (key.startsWith(Stage.PREFIX)) {
                stage.put(key.substring(Stage.PREFIX.length()), values.remove(key));
            }
        }
        return stage;
    }

    /** Never overwrites a different picture, which another preset may be using. */
    private static Path copyInto(Path folder, Path picture) throws IOException {
        if (!Files.isRegularFile(picture)) {
            throw new IOException(
                    picture + " does not exist, so it cannot be copied. Locate it or choose another picture.");
        }
        String name = String.valueOf(picture.getFileName());
        Path copy = folder.resolve(name);
        for (int number = 2; Files.exists(copy) && Files.mismatch(copy, picture) >= 0; number++) {
            copy = folder.resolve(name.replaceFirst("(\\.[^.]*)?$", " " + number + "$1"));
        }
        if (!Files.exists(copy)) {
            SafeFiles.write(copy, out -> Files.copy(picture, out));
        }
        return copy;
    }
}
