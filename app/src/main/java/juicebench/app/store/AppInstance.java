package juicebench.app.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import org.apache.commons.io.function.IORunnable;

/** One of the copies of the app that may share a home. It signs what it keeps there with the time of its start. */
public final class AppInstance {
    public static final String SIGNATURE = "window";
    private static final DateTimeFormatter IN_A_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH.mm.ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    private final Home home;
    private final Instant start = Instant.now();

    public AppInstance(Home home) {
        this.home = home;
    }

    public String signature() {
        return start.toString();
    }

    /** The other copy that has written this file since this one started, in words that are fit for a file's name. */
    public Optional<String> otherWriterOf(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant().isAfter(start)
                            && JsonFile.read(file).fields().get(SIGNATURE) instanceof String signed
                            && !signed.equals(signature())
                    ? Optional.of("the window of " + IN_A_NAME.format(Instant.parse(signed)))
                    : Optional.empty();
        } catch (IOException | BadInputException | DateTimeParseException nothingToKeep) {
            return Optional.empty();
        }
    }

    /** For reading a file and writing it back, while no other copy does. */
    public void alone(IORunnable action) throws IOException {
        // A file's lock is the whole program's, so threads need one of their own.
        synchronized (AppInstance.class) {
            try (FileChannel lock = openLock()) {
                lock.lock();
                action.run();
            }
        }
    }

    private FileChannel openLock() throws IOException {
        try {
            if (!Files.isDirectory(home.folder())) {
                Files.createDirectories(home.folder());
            }
            return FileChannel.open(home.lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException(home.folder() + " could not be written: " + Wording.reason(e), e);
        }
    }
}
