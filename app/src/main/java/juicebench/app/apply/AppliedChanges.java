package juicebench.app.apply;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import juicebench.app.store.Checksums;
import juicebench.app.store.Home;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.ScratchFiles;
import juicebench.app.store.StoredJson;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.edit.FileChange;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/**
 * Puts changes into the user's files, all or none. It never replaces a file that is no longer as the change found it. Only a
 * kill can leave some files changed and others not. So an apply is on record from before its first write until its undo has
 * ended, and the next undo takes back whatever is there of it.
 */
public record AppliedChanges(Home home) {
    private static final String FILES = "files";
    private static final String EARLIER = "earlier";
    private static final int MOST_KEPT = 50;

    /** One file of an apply on record. {@code copy} is its earlier version, and {@code after} the checksum of the new one. */
    private record Entry(Path file, Path copy, String after) {
        boolean isAsBefore() {
            try {
                return Files.mismatch(file, copy) == -1;
            } catch (IOException gone) {
                return false;
            }
        }
    }

    /** Also keeps what it needs to take them back, in a later run too. {@code target} is the file that was opened. */
    public void write(Path target, List<FileChange> changes) throws IOException {
        // Before the copies, so that a refusal leaves nothing in the trash.
        requireUnchanged(changes);
        Path bin = home.newBin("applied");
        List<Map<String, String>> entries = new ArrayList<>();
        for (FileChange change : changes) {
            Path copy = bin.resolve(entries.size() + "-" + change.file().getFileName());
            save(copy, change.before());
            entries.add(new TreeMap<>(Map.of(
                    "file",
                    change.file().toAbsolutePath().toString(),
                    "before",
                    PictureParam.spell(copy, home.folder()),
                    "after",
                    Checksums.of(change.after()))));
        }
        List<Object> applies = recorded(target);
        if (!applies.isEmpty() && latestOf(applies).stream().allMatch(Entry::isAsBefore)) {
            // Nothing of it is in the game, so undoing it would do nothing.
            applies.remove(0);
        }
        record(
                target,
                Stream.<Object>concat(Stream.of(entries), applies.stream()).toList());
        try {
            replace(changes);
        } catch (IOException failure) {
            if (latestOf(List.of(entries)).stream().allMatch(Entry::isAsBefore)) {
                record(target, applies);
            }
            throw failure;
        }
    }

    /** Makes the changes that take a {@link #write} back. If that was the last, the one before it is then next. */
    public void takeBack(Path target, List<FileChange> undoing) throws IOException {
        requireUnchanged(undoing);
        List<Object> applies = recorded(target);
        replace(undoing);
        List<String> sums =
                undoing.stream().map(change -> Checksums.of(change.before())).toList();
        List<Entry> last = latestOf(applies);
        if (!applies.isEmpty() && last.stream().allMatch(entry -> sums.contains(entry.after()) || entry.isAsBefore())) {
            last.forEach(entry -> ScratchFiles.clearIn(entry.file().resolveSibling("")));
            record(target, applies.subList(1, applies.size()));
        }
    }

    /** The changes that take back the last {@link #write} for this file. Files that are as they were before it need none. */
    public List<FileChange> undoing(Path target) throws BadInputException, IOException {
        List<Entry> last = latestOf(recorded(target));
        if (last.isEmpty()) {
            throw new BadInputException(target + ": has no apply to undo");
        }
        List<FileChange> changes = new ArrayList<>();
        for (Entry entry : last) {
            String now = Files.readString(entry.file());
            if (Checksums.of(now).equals(entry.after())) {
                changes.add(new FileChange(entry.file(), now, Files.readString(entry.copy())));
            } else if (!entry.isAsBefore()) {
                throw new BadInputException(
                        entry.file() + " has been saved again since, so it is left as it is. The earlier version is "
                                + entry.copy());
            }
        }
        return changes;
    }

    public static List<FileChange> reversed(List<FileChange> changes) {
        return changes.stream()
                .map(change -> new FileChange(change.file(), change.after(), change.before()))
                .toList();
    }

    private List<Entry> latestOf(List<Object> applies) {
        List<Entry> entries = new ArrayList<>();
        if (!applies.isEmpty() && applies.get(0) instanceof List<?> latest) {
            for (Object entry : latest) {
                if (entry instanceof Map<?, ?> fields) {
                    entries.add(new Entry(
                            Path.of(String.valueOf(fields.get("file"))),
                            home.folder()
                                    .resolve(String.valueOf(fields.get("before")))
                                    .normalize(),
                            String.valueOf(fields.get("after"))));
                }
            }
        }
        return entries;
    }

    /** The latest first. */
    private List<Object> recorded(Path target) {
        Path record = home.lastApply(Art.realFolder(target));
        List<Object> applies = new ArrayList<>();
        try {
            Map<String, ?> fields = Files.exists(record) ? JsonFile.read(record).fields() : Map.of();
            Optional.ofNullable(fields.get(FILES)).ifPresent(applies::add);
            if (fields.get(EARLIER) instanceof List<?> earlier) {
                applies.addAll(earlier);
            }
        } catch (BadInputException damaged) {
            // The earlier versions themselves are still in the trash.
        }
        return applies;
    }

    private void record(Path target, List<Object> applies) throws IOException {
        Path record = home.lastApply(Art.realFolder(target));
        if (applies.isEmpty()) {
            Files.deleteIfExists(record);
            return;
        }
        StoredJson.write(
                record,
                new TreeMap<>(Map.of(
                        "format",
                        JsonFile.FORMAT,
                        FILES,
                        applies.get(0),
                        EARLIER,
                        applies.subList(1, Math.min(applies.size(), MOST_KEPT)))));
    }

    private static void requireUnchanged(List<FileChange> changes) throws IOException {
        for (FileChange change : changes) {
            requireUnchanged(change);
        }
    }

    private static void replace(List<FileChange> changes) throws IOException {
        List<FileChange> done = new ArrayList<>();
        try {
            for (FileChange change : changes) {
                // Once more, at the last moment.
                requireUnchanged(change);
                save(change.file(), change.after());
                done.add(change);
            }
        } catch (IOException failure) {
            for (FileChange change : done) {
                save(change.file(), change.before());
            }
            throw failure;
        }
    }

    private static void requireUnchanged(FileChange change) throws IOException {
        if (!Files.isRegularFile(change.file())
                || !Arrays.equals(
                        Files.readAllBytes(change.file()), change.before().getBytes(StandardCharsets.UTF_8))) {
            throw new IOException(
                    change.file() + " has been saved by another program meanwhile, so nothing was written.");
        }
    }

    private static void save(Path file, String text) throws IOException {
        SafeFiles.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
