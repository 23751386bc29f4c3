package juicebench.app.measure.kills;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Hears of each file that appears in a folder, or in the folders that it had at first. A write's renames count too. */
final class FileEvents implements AutoCloseable {
    private final WatchService watcher;
    private int count;

    FileEvents(Path folder) throws IOException {
        watcher = folder.getFileSystem().newWatchService();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path inner : all.filter(Files::isDirectory).toList()) {
                inner.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            }
        }
    }

    /** Returns how many there have been, once those are {@code wanted} or the writer has ended. */
    int await(int wanted, BooleanSupplier writing) throws InterruptedException {
        while (count < wanted) {
            boolean mayCome = writing.getAsBoolean();
            WatchKey key = watcher.poll(50, TimeUnit.MILLISECONDS);
            if (key != null) {
                count += key.pollEvents().size();
                key.reset();
            } else if (!mayCome) {
                break;
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        watcher.close();
    }
}
