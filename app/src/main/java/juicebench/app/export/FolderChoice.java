package juicebench.app.export;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.app.store.OccupiedException;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds an export's folder within {@code out}. A folder holds one effect, so another gets a folder of its own.
 *
 * @param effectFile the scene to drag in
 * @param sums of the files that are to be written
 */
record FolderChoice(Export export, Path out, String effectFile, Map<String, String> sums) {
    /** @param isOwn whether what it holds, if anything, is known to be an earlier export of the same effect */
    record Chosen(Path folder, ExportRecord before, boolean isOwn) {}

    Chosen choose(boolean force) throws BadInputException {
        Path usual = out.resolve(export.folderName());
        boolean named = !export.options().name().isBlank();
        ExportRecord there = ExportRecord.of(usual);
        if (isOurs(there, usual)) {
            return new Chosen(usual, there, true);
        }
        Optional<Chosen> earlier = named ? Optional.empty() : earlierFolder();
        if (earlier.isPresent()) {
            return earlier.get();
        } else if (there.equals(ExportRecord.NONE) || there.looksLike(effectFile, sums) || (named && force)) {
            return new Chosen(usual, there, false);
        } else if (named) {
            throw new OccupiedException(usual + " holds the export of another effect"
                    + (there.origin().isEmpty() ? "" : ": " + ExportOrigin.describe(there.origin())) + ".");
        }
        return new Chosen(
                out.resolve(freeName(export.origin().nameBeside(there.origin(), usual))), ExportRecord.NONE, true);
    }

    private boolean isOurs(ExportRecord found, Path folder) {
        return export.origins().anyMatch(origin -> origin.isRecordedAs(found.origin(), folder));
    }

    /** By its record and not its name, so that it is also found after the user has renamed it. */
    private Optional<Chosen> earlierFolder() {
        for (String name : FileNames.in(out)) {
            try {
                ExportRecord found = ExportRecord.of(out.resolve(name));
                if (!found.named() && isOurs(found, out.resolve(name))) {
                    return Optional.of(new Chosen(out.resolve(name), found, true));
                }
            } catch (BadInputException unreadable) {
                // That stops only an export into that very folder.
            }
        }
        return Optional.empty();
    }

    /** In any case, since the game may also be checked out on Windows or macOS. */
    private String freeName(String wish) {
        Set<String> taken = FileNames.in(out).stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(toSet());
        return Stream.concat(
                        Stream.of(wish),
                        Stream.iterate(2, number -> number + 1)
                                .map(number -> StringUtils.left(wish, 50) + " " + number))
                .map(Export::asFolderName)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
