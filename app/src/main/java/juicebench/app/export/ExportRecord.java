package juicebench.app.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import org.jspecify.annotations.Nullable;

/**
 * What a folder in a Godot project says about the export in it.
 *
 * @param origin as {@link ExportOrigin} writes it; empty in a record from before exports knew theirs
 * @param named whether the user chose the folder's name
 * @param made the checksum of each file that the export wrote
 * @param replaced those of the export before, where they differ. The record is put in place first, so after a kill some
 *     files may still be these.
 */
record ExportRecord(Map<?, ?> origin, boolean named, Map<String, String> made, Map<String, String> replaced) {
    static final String FILE = ".juicebench/files.json";
    static final ExportRecord NONE = new ExportRecord(Map.of(), false, Map.of(), Map.of());
    private static final Pattern OUR_NAME = Pattern.compile("\\w[\\w.]*");
    // The files that show which effect it is, where a record does not say.
    private static final List<String> TELLING =
            List.of("effect.gdshader", "sprite.png", "leaves.png", "body.png", "segment.png");

    static ExportRecord of(Path folder) throws BadInputException {
        if (!Files.exists(folder.resolve(FILE))) {
            return NONE;
        }
        JsonFile json = JsonFile.read(folder.resolve(FILE));
        json.requireKnownFormat();
        Map<String, @Nullable Object> fields = json.fields();
        return new ExportRecord(
                fields.get("from") instanceof Map<?, ?> origin ? origin : Map.of(),
                Boolean.TRUE.equals(fields.get("named")),
                sums(fields.get("made")),
                sums(fields.get("replaced")));
    }

    String text() {
        return Json.document(new TreeMap<>(
                Map.of("format", JsonFile.FORMAT, "from", origin, "named", named, "made", made, "replaced", replaced)));
    }

    /**
     * The record for while the export is under way. A file that the user has edited is written only if the export has
     * something new for it, so until it is written it must have another sum than its new one.
     */
    ExportRecord owing(Map<String, String> sumsMeanwhile) {
        Map<String, String> meanwhile = new TreeMap<>(made);
        Map<String, String> alsoOurs = new TreeMap<>(made);
        alsoOurs.keySet().retainAll(sumsMeanwhile.keySet());
        alsoOurs.putAll(replaced);
        meanwhile.putAll(sumsMeanwhile);
        return new ExportRecord(origin, named, meanwhile, alsoOurs);
    }

    /** Whether a file with this checksum is as an export wrote it. */
    boolean wrote(String file, String sum) {
        return sum.equals(made.get(file)) || sum.equals(replaced.get(file));
    }

    /** For a record with no origin: whether it has this scene to drag in, and these very pictures and code. */
    boolean looksLike(String effectFile, Map<String, String> sums) {
        return origin.isEmpty()
                && made.containsKey(effectFile)
                && TELLING.stream().allMatch(file -> Objects.equals(made.get(file), sums.get(file)));
    }

    private static Map<String, String> sums(@Nullable Object plain) {
        Map<String, String> sums = new TreeMap<>();
        if (plain instanceof Map<?, ?> listed) {
            listed.forEach((file, sum) -> sums.put(String.valueOf(file), String.valueOf(sum)));
        }
        sums.keySet().removeIf(OUR_NAME.asMatchPredicate().negate());
        return sums;
    }
}
