package juicebench.app.preset;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import juicebench.app.store.Json;
import juicebench.app.store.JsonFile;
import juicebench.app.store.SafeFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Picture;
import juicebench.scenes.playback.Recording;
import org.jspecify.annotations.Nullable;

/** Writes every value, in the order of the sheet, so that a later change of default cannot alter a preset. */
public final class PresetWriter {
    private PresetWriter() {}

    public static void write(Preset preset, Path file) throws IOException {
        JsonFile.write(file, fields(preset, PresetReader.folderOf(file)));
    }

    /** The values as a preset file's text, with no recording. Pictures have their full paths, as it has no folder. */
    public static String valuesText(Preset preset) {
        Map<String, @Nullable Object> fields = fields(preset.withTake(Recording.builtInOf(preset.take())), Path.of(""));
        Map<String, @Nullable Object> values = values(preset, Path.of(""));
        preset.ownPictures()
                .forEach(
                        (param, file) -> values.put(param.key(), file.toString().replace(File.separatorChar, '/')));
        fields.put("values", values);
        return Json.document(fields);
    }

    /** Also copies the user's pictures into a folder beside the preset, so that the two can be shared. */
    public static void writeWithArt(Preset preset, Path file) throws IOException {
        Path artFolder = PresetReader.folderOf(file).resolve(PresetNames.of(file) + " art");
        Preset packed = preset;
        for (Map.Entry<Picture, Path> picture : preset.ownPictures().entrySet()) {
            packed = packed.with(picture.getKey(), new Art.Own(copyInto(artFolder, picture.getValue())));
        }
        write(packed, file);
    }

    private static Map<String, @Nullable Object> values(Preset preset, Path folder) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        preset.scene()
                .params()
                .forEach(param -> values.put(param.key(), preset.values().write(param, folder)));
        values.putAll(preset.keptValues());
        return values;
    }

    static Map<String, @Nullable Object> fields(Preset preset, Path folder) {

        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("format", JsonFile.FORMAT);
        fields.put("scene", preset.scene().id());
        fields.put("seed", preset.seed());
        fields.put("take", Recording.builtInOf(preset.take()).name());
        fields.putAll(preset.keptFields());
        fields.put("values", values(preset, folder));
        Recording.in(preset.take()).ifPresent(played -> fields.put(RecordingJson.FIELD, RecordingJson.write(played)));
        return fields;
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
