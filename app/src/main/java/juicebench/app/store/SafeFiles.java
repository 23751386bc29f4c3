package juicebench.app.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import juicebench.scenes.file.Wording;

/** Writes a file so that a failure at any moment leaves either all of the old one or all of the new. */
public final class SafeFiles {
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    /** Makes missing folders. The exception's message names the file and is fit to show. */
    public static void write(Path file, Content content) throws IOException {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            } else if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (!Files.isWritable(file)) {
                throw new IOException("it is read-only");
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A pipe or a device must be written to, never replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw new IOException(file + " could not be written: " + Wording.reason(e), e);
        }
    }

    /** Whether writing there could lose anything. A pipe, a device and an empty file hold nothing. */
    public static boolean holdsData(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    /** For a file that is to replace {@code old}, if there is one. */
    public static void copyPermissions(Path old, Path fresh) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(old));
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path temporary = ScratchFiles.newScratchIn(folder, ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            copyPermissions(file, temporary);
            Moves.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
