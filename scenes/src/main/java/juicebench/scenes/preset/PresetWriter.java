package juicebench.scenes.preset;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.PictureParam;
import org.jspecify.annotations.Nullable;

/** Writes every value, in the order of the sheet, so that a later change of default cannot alter a preset. */
public final class PresetWriter {
    private PresetWriter() {}

    /** The values as a preset file's text, with no recording. Pictures have their full paths, as it has no folder. */
    public static String valuesText(Document document) {
        return Json.document(fields(document.withTake(Recording.builtInOf(document.take())), PictureParam.NO_FOLDER));
    }

    public static Map<String, @Nullable Object> fields(Document document, Path folder) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        document.params().stream()
                .filter(param -> !Tweens.isSetting(document, param))
                .forEach(param -> values.put(param.key(), Tweens.write(document, param, folder)));
        values.putAll(document.unread().values());

        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        PresetFormat format = PresetFormat.of(document.scene());
        // The oldest that holds it, so that an earlier release opens what it can and leaves the rest alone.
        fields.put(
                "format",
                Tweens.among(document, document.params()).isEmpty() ? format.oldestVersion() : JsonFile.NEWEST_FORMAT);
        fields.put("scene", document.scene().id());
        fields.put("seed", document.seed());
        fields.put("take", Recording.builtInOf(document.take()).name());
        fields.putAll(document.unread().fields());

        format.write(document, folder, fields, () -> {
            format.partsWithOwnField().forEach(part -> fields.put(part, takeOut(part + ".", values)));
            fields.put("values", values);
        });
        Recording.in(document.take()).ifPresent(played -> fields.put(Unread.RECORDING, RecordingJson.write(played)));
        return fields;
    }

    private static Map<String, @Nullable Object> takeOut(String prefix, Map<String, @Nullable Object> values) {
        Map<String, @Nullable Object> taken = new LinkedHashMap<>();
        for (String key : List.copyOf(values.keySet())) {
            if (key.startsWith(prefix)) {
                taken.put(key.substring(prefix.length()), values.remove(key));
            }
        }
        return taken;
    }
}
