package juicebench.scenes.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.BadValueException;
import org.jspecify.annotations.Nullable;

/** What one kind of scene adds to the fields that every preset has. */
public interface PresetFormat {
    /** Stores a file beside a preset, and returns where. */
    @FunctionalInterface
    interface Copier {
        Path add(String name, byte[] content) throws IOException;
    }

    static PresetFormat of(Scene scene) {
        return scene.as(HasPresetFormat.class).map(HasPresetFormat::format).orElseGet(() -> new BuiltInFormat(scene));
    }

    /** One of {@link Scene#presets}. */
    PresetReading factory(String name);

    /** The defaults, on the code that the file names or holds. That decides which values there are. */
    PresetReading readCode(JsonFile json, Path folder);

    /** Empty for a field that is not one of this format's. */
    Optional<Document> readField(Document document, String key, @Nullable Object plain, Path folder)
            throws BadValueException;

    /** Adds its fields in their order, and runs {@code values} where those go. */
    void write(Document document, Path folder, Map<String, @Nullable Object> fields, Runnable values);

    /** Of the files that can hold one of its presets. */
    default int oldestVersion() {
        return JsonFile.FORMAT;
    }

    /** Whether a value of {@link #readCode} that is wrong leaves the others' keys unknown, as a missing shader does. */
    default boolean needsCodeForKeys() {
        return true;
    }

    /** Each has a field of its name, beside "values". */
    default List<String> partsWithOwnField() {
        return List.of();
    }

    /** A value whose key is unknown, as it is to be written back. */
    default @Nullable Object toKeep(@Nullable Object plain, Path folder) {
        return plain;
    }

    /** Copies any code that is not within the preset, and returns the document that uses the copies. */
    default Document withCodeCopied(Document document, Copier copier) throws IOException {
        return document;
    }

    /** Whether {@code other} is the scene that {@link #withCodeCopied} would make in this folder. */
    default boolean isCopiedAs(Scene other, Path folder) {
        return false;
    }
}
