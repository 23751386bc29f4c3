package juicebench.app.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import juicebench.app.store.Moves;
import juicebench.app.store.SafeFiles;
import juicebench.app.store.ScratchFiles;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.StringUtils;

/**
 * Gathers an export's files in a hidden folder, and then puts all of them in place or none. Each takes its place in one
 * rename, and so does a new folder with all that is in it. So even a kill leaves every file whole, and nothing in the hidden
 * folder that is needed.
 */
final class ExportTransaction implements AutoCloseable {
    private final Path target;
    private final Path folder;
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> removed = new LinkedHashSet<>();
    // For Ctrl+C, and for a window that is closed.
    private final Thread onExit = new Thread(this::discard);
    private boolean discarded;
    private boolean holdsOriginals;

    /** No folder is made at {@code target} until the commit. */
    ExportTransaction(Path target) throws IOException {
        this.target = target.toAbsolutePath();
        Path existing = Stream.iterate(this.target, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(this.target);
        if (!Files.isDirectory(existing)) {
            throw new FileAlreadyExistsException(existing.toString());
        }
        folder = ScratchFiles.newScratchIn(existing, "");
        Runtime.getRuntime().addShutdownHook(onExit);
        Files.createDirectory(folder);
    }

    /** Where to write what is to have this path in the target. Files are put in place in the order of these calls. */
    synchronized Path file(String name) throws IOException {
        if (discarded) {
            throw new CancellationException();
        }
        written.add(name);
        Path file = fresh(name);
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    /** On the commit, unless it is written anew. */
    void remove(String name) {
        removed.add(name);
    }

    synchronized void commit() throws IOException {
        Deque<IORunnable> undo = new ArrayDeque<>();
        removed.removeAll(written);
        try {
            // The slow part comes first, so that old and new files stand together only for a moment.
            for (String name : written) {
                try (FileChannel channel = FileChannel.open(fresh(name), StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
            for (String name : written) {
                // One that is gone went along with its folder.
                if (Files.exists(fresh(name)) && !placeNewFolderOf(name, undo)) {
                    place(name, undo);
                }
            }
            for (String name : removed) {
                delete(target.resolve(name), undo);
            }
        } catch (IOException failure) {
            undoAll(undo, failure);
            throw failure;
        }
    }

    private void undoAll(Deque<IORunnable> undo, IOException cause) throws IOException {
        for (IORunnable step : undo) {
            try {
                step.run();
            } catch (IOException stuck) {
                holdsOriginals = true;
            }
        }
        if (holdsOriginals) {
            // Under a name that no later run clears.
            Path kept = folder.resolveSibling(folder.getFileName() + "-originals");
            throw new IOException(
                    Wording.reason(cause) + ". What could not be put back is in "
                            + (folder.toFile().renameTo(kept.toFile()) ? kept : folder),
                    cause);
        }
    }

    private Path fresh(String name) {
        return folder.resolve("new").resolve(name);
    }

    /** Returns whether the file went along with a folder that the target did not have. */
    private boolean placeNewFolderOf(String name, Deque<IORunnable> undo) throws IOException {
        Path path = Path.of(name);
        Path place = target.resolve(path.getName(0));
        if (path.getNameCount() == 1 || Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        Path whole = fresh(path.getName(0).toString());
        makeFolder(Art.realFolder(target), undo);
        try {
            Moves.move(whole, place, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException held) {
            // Windows cannot rename a folder while a scanner reads in it. Its files can still go one by one.
            return false;
        }
        undo.push(() -> Moves.move(place, whole, StandardCopyOption.ATOMIC_MOVE));
        return true;
    }

    private void place(String name, Deque<IORunnable> undo) throws IOException {
        Path place = Art.realFolder(target.resolve(name));
        makeFolder(requireNonNull(place.getParent()), undo);
        IORunnable back = Files.exists(place) ? restoring(place, undo.size()) : () -> Files.delete(place);
        SafeFiles.copyPermissions(place, fresh(name));
        replace(fresh(name), place);
        undo.push(back);
    }

    private void delete(Path old, Deque<IORunnable> undo) throws IOException {
        if (Files.exists(old)) {
            IORunnable back = restoring(old, undo.size());
            Files.delete(old);
            undo.push(back);
        }
    }

    private static void replace(Path from, Path to) throws IOException {
        try {
            Moves.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException linkToAnotherDisk) {
            SafeFiles.write(to, out -> Files.copy(from, out));
        }
    }

    private static void makeFolder(Path wanted, Deque<IORunnable> undo) throws IOException {
        if (!Files.isDirectory(wanted)) {
            makeFolder(requireNonNull(wanted.getParent()), undo);
            Files.createDirectory(wanted);
            undo.push(() -> Files.delete(wanted));
        }
    }

    /** Keeps a copy of the file, and returns what puts it back. */
    private IORunnable restoring(Path old, int number) throws IOException {
        if (!Files.isRegularFile(old)) {
            throw new FileAlreadyExistsException(old.toString());
        } else if (!Files.isWritable(old)) {
            throw new IOException(old + " is read-only");
        }
        Path copy = folder.resolve(number + "-" + StringUtils.right(String.valueOf(old.getFileName()), 60));
        Files.copy(old, copy, StandardCopyOption.COPY_ATTRIBUTES);
        return () -> replace(copy, old);
    }

    private synchronized void discard() {
        discarded = true;
        if (holdsOriginals) {
            return;
        }
        // Twice, since the export's own thread may be adding one last file.
        FileUtils.deleteQuietly(folder.toFile());
        FileUtils.deleteQuietly(folder.toFile());
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook finds nothing left to do.
        }
    }
}
