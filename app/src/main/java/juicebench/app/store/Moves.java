package juicebench.app.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.SystemUtils;

/** Renames files. On Windows a virus scanner or an indexer holds a new file for a moment, which fails a rename. */
public final class Moves {
    private static final int TRIES_ON_WINDOWS = 8;
    private static final long FIRST_PAUSE_MILLIS = 10;

    private Moves() {}

    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        retrying(SystemUtils.IS_OS_WINDOWS ? TRIES_ON_WINDOWS : 1, () -> Files.move(from, to, options));
    }

    /** Each pause is twice the last. A failure that waiting cannot cure is thrown at once. */
    static void retrying(int tries, IORunnable move) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                move.run();
                return;
            } catch (FileSystemException failure) {
                // A sharing violation has no class of its own.
                boolean held =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!held || tried >= tries) {
                    throw failure;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << (tried - 1)));
            }
        }
    }
}
