package juicebench.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;

/** Writes our JSON files, and clears broken ones away, without losing what they hold. */
public final class StoredJson {
    private StoredJson() {}

    /** Writes safely, but never over a file from a later version, since that would lose what this one cannot read. */
    public static void write(Path file, Map<String, ?> fields) throws IOException {
        if (JsonFile.isFromLaterVersion(file)) {
            throw new IOException(file + " was left untouched: a newer Juicebench saved it. Choose another name.");
        }
        SafeFiles.write(file, out -> out.write(Json.document(fields).getBytes(UTF_8)));
    }

    /** Moves a file that cannot be used out of the next write's way. Returns the end of a message about it. */
    public static String setAside(Path file) {
        if (!Files.isRegularFile(file) || JsonFile.isFromLaterVersion(file)) {
            return "";
        }
        try {
            Path kept = FileNames.numbered(file.resolveSibling(file.getFileName() + ".broken"), Files::exists);
            Moves.move(file, kept);
            return ". The file is kept as " + kept;
        } catch (IOException e) {
            return ". It could not be set aside: " + Wording.reason(e);
        }
    }
}
