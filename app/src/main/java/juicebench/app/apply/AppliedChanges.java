package juicebench.app.apply;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import juicebench.app.store.Checksums;
import juicebench.app.store.Home;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.StoredJson;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.edit.FileChange;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;

/** Puts changes into the user's files, all or none. It never replaces a file that is no longer as the change found it. */
public record AppliedChanges(Home home) {
    private static final String FILES = "files";

    /** Also keeps what it needs to take them back, in a later run too. {@code target} is the file that was opened. */
    public void write(Path target, List<FileChange> changes) throws IOException {
        for (FileChange change : changes) {
            requireUnchanged(change);
        }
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
        replace(changes);
        StoredJson.write(
                home.lastApply(Art.realFolder(target)),
                new TreeMap<>(Map.of("format", JsonFile.FORMAT, FILES, entries)));
    }

    /** The changes that take back the last {@link #write} for this file. Writing those can be taken back in turn. */
    public List<FileChange> undoing(Path target) throws BadInputException, IOException {
        Path record = home.lastApply(Art.realFolder(target));
        if (!Files.exists(record) || !(JsonFile.read(record).fields().get(FILES) instanceof List<?> entries)) {
            throw new BadInputException(target + ": nothing has been applied to it, so there is nothing to undo");
        }
        List<FileChange> changes = new ArrayList<>();
        for (Object entry : entries) {
            if (entry instanceof Map<?, ?> fields) {
                Path file = Path.of(String.valueOf(fields.get("file")));
                Path copy = home.folder()
                        .resolve(String.valueOf(fields.get("before")))
                        .normalize();
                String now = Files.readString(file);
                if (!Checksums.of(now).equals(fields.get("after"))) {
                    throw new BadInputException(file
                            + " has been saved again since, so it is left as it is. The earlier version is " + copy);
                }
                changes.add(new FileChange(file, now, Files.readString(copy)));
            }
        }
        return changes;
    }

    public static List<FileChange> reversed(List<FileChange> changes) {
        return changes.stream()
                .map(change -> new FileChange(change.file(), change.after(), change.before()))
                .toList();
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
