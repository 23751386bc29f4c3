package juicebench.app.preset;

import java.util.List;
import java.util.stream.Stream;

/**
 * As much of a preset as could be read.
 *
 * @param warnings about keys that mean nothing here
 * @param errors about values that were skipped; the window goes on without them, and the command line stops
 */
public record Reading(Preset preset, List<String> warnings, List<String> errors) {
    public List<String> remarks() {
        return Stream.concat(errors.stream(), warnings.stream()).toList();
    }
}
