package juicebench.scenes.preset;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;

/**
 * As much of a preset as could be read.
 *
 * @param warnings about keys that mean nothing here
 * @param errors about values that were skipped; the window goes on without them, and the command line stops
 */
public record PresetReading(Document document, List<String> warnings, List<String> errors) {
    public static PresetReading of(Document document) {
        return new PresetReading(document, List.of(), List.of());
    }

    public List<String> remarks() {
        return Stream.concat(errors.stream(), warnings.stream()).toList();
    }
}
