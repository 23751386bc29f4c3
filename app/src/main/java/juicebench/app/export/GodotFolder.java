package juicebench.app.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import juicebench.app.export.clip.Progress;
import juicebench.app.store.Checksums;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.ScratchFiles;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.shaders.godot.Generation;

/**
 * Writes an export as one folder of a Godot 4 project, and the project too if there is none. The folder's record says which
 * files are ours, so that another export touches no others.
 */
final class GodotFolder {
    private static final String EARLIER = ".juicebench/earlier/";

    /** A file that is in the folder already. Its {@code sum} leaves out the id that Godot gives a scene. */
    private record Found(String sum, boolean edited) {}

    private final Export export;
    private final GodotExport godot;
    private final Map<String, byte[]> files;
    private final Map<String, String> sums = new TreeMap<>();
    private final Path folder;
    private final ExportRecord before;
    private final boolean isOwn;
    private final boolean force;
    private final Map<String, byte[]> writes = new LinkedHashMap<>();
    private final List<String> removals = new ArrayList<>();
    private final Map<String, String> replaced = new TreeMap<>();
    private final Map<String, String> owed = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private GodotFolder(Export export, Path out, boolean force, Progress progress) throws BadInputException {
        this.export = export;
        this.force = force;
        godot = export.forGodot();
        files = GodotFiles.of(
                godot, new ProjectReferences(export, GodotProject.around(out.resolve(GodotProject.MARKER))), progress);
        files.forEach((file, bytes) -> sums.put(file, Checksums.of(bytes)));
        FolderChoice.Chosen chosen = new FolderChoice(export, out, godot.effectFile(), sums).choose(force);
        folder = chosen.folder();
        before = chosen.before();
        isOwn = chosen.isOwn();
    }

    static Exported write(Export export, Path out, boolean force, Progress progress)
            throws IOException, BadInputException {
        GodotProject project = GodotProject.around(out.resolve(GodotProject.MARKER));
        if (project.generation().equals(Optional.of(Generation.GODOT_3))) {
            throw new BadInputException(project.root() + " is a Godot 3 project, and the export is for Godot 4.");
        }
        return new GodotFolder(export, out, force, progress).write(out, project.exists(), progress);
    }

    private Exported write(Path out, boolean hasProject, Progress progress) throws IOException, BadInputException {
        for (String file : files.keySet()) {
            update(file);
        }
        for (String file : Stream.concat(before.made().keySet().stream(), before.replaced().keySet().stream())
                .distinct()
                .toList()) {
            retire(file);
        }
        String name = String.valueOf(folder.getFileName());
        boolean named = !export.options().name().isBlank()
                && (before.named() || before.origin().isEmpty() || !isOwn);
        ExportRecord done = new ExportRecord(export.origin().write(folder), named, sums, replaced);
        try (ExportTransaction transaction = new ExportTransaction(out)) {
            // Wherever a kill cuts this order, nothing is lost, no scene lacks a file, and the next export finishes it.
            stage(transaction, file -> file.startsWith(EARLIER));
            Files.writeString(
                    transaction.file(name + "/" + ExportRecord.FILE),
                    done.owing(owed).text());
            stage(transaction, file -> !file.startsWith(EARLIER) && !Files.exists(folder.resolve(file)));
            stage(transaction, file -> !file.startsWith(EARLIER) && Files.exists(folder.resolve(file)));
            removals.forEach(file -> transaction.remove(name + "/" + file));
            if (!hasProject) {
                Files.writeString(transaction.file(GodotProject.MARKER), GodotFiles.project(godot, name));
            }
            progress.reached(1);
            transaction.commit();
        }
        Path record = folder.resolve(ExportRecord.FILE);
        ScratchFiles.clearIn(record.resolveSibling(""));
        if (!owed.isEmpty()) {
            SafeFiles.write(record, to -> to.write(done.text().getBytes(StandardCharsets.UTF_8)));
        }
        remarks.addAll(godot.remarks());
        if (before.equals(ExportRecord.NONE) && !name.equals(export.folderName())) {
            remarks.add(export.folderName() + " holds another effect, so this one has a folder of its own.");
        }
        return new Exported(
                folder,
                "drag " + godot.effectFile() + " into your game, or run " + GodotExport.DEMO,
                remarks,
                warnings);
    }

    private void stage(ExportTransaction transaction, Predicate<String> wanted) throws IOException {
        for (Map.Entry<String, byte[]> file : writes.entrySet()) {
            if (wanted.test(file.getKey())) {
                Files.write(transaction.file(folder.getFileName() + "/" + file.getKey()), file.getValue());
            }
        }
    }

    private void update(String file) throws IOException, BadInputException {
        byte[] fresh = requireNonNull(files.get(file));
        Path place = folder.resolve(file);
        if (!SafeFiles.holdsData(place)) {
            writes.put(file, fresh);
            return;
        }
        byte[] old = Files.readAllBytes(place);
        if (file.endsWith(GodotFiles.IMPORT)) {
            byte[] merged = GodotFiles.importSettings(old, fresh, before.made().getOrDefault(file, ""));
            if (!Arrays.equals(merged, old)) {
                writes.put(file, merged);
                owed.put(file, before.made().getOrDefault(file, ""));
            }
            return;
        }
        String wanted = requireNonNull(sums.get(file));
        Found found = found(file, old);
        if (found.sum().equals(wanted)) {
            return;
        } else if (found.edited() && isOwn && wanted.equals(before.made().get(file))) {
            remarks.add(file + " keeps your edits, since the export has nothing new for it.");
            return;
        }
        export.requireNoSource(place);
        if (found.edited() && !before.made().containsKey(file) && !force) {
            throw new OccupiedException(place + " was not made by Juicebench.");
        }
        giveUp(file, old, found);
        writes.put(file, GodotFiles.withIdOf(old, fresh));
    }

    /** Removes a file of an earlier export that this one has no use for. */
    private void retire(String file) throws IOException {
        Path place = folder.resolve(file);
        if (files.containsKey(file)
                || file.endsWith(GodotFiles.IMPORT)
                || !Files.isRegularFile(place)
                || export.isMadeFrom(place)) {
            return;
        }
        byte[] old = Files.readAllBytes(place);
        Found found = found(file, old);
        // One that has been edited is the user's now.
        if (!found.edited()) {
            giveUp(file, old, found);
            // The file last, since after a kill the next export finds both by it.
            removals.addAll(List.of(file + GodotFiles.IMPORT, file));
        }
    }

    /** What this effect could not make again is kept aside, where Godot does not look. */
    private void giveUp(String file, byte[] old, Found found) {
        String copy = EARLIER + found.sum() + "-" + file;
        if (found.edited() || !isOwn) {
            writes.put(copy, old);
        }
        if (found.edited()) {
            owed.put(file, "");
            warnings.add(file + " had been changed since the last export. That version is kept as "
                    + folder.getFileName() + "/" + copy + ".");
        } else {
            replaced.put(file, found.sum());
        }
    }

    private Found found(String file, byte[] bytes) {
        String sum = Checksums.of(GodotFiles.withoutId(bytes));
        // A record with no origin has the sum of a scene with its id.
        return new Found(sum, !before.wrote(file, sum) && !before.wrote(file, Checksums.of(bytes)));
    }
}
