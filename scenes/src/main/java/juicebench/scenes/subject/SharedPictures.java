package juicebench.scenes.subject;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import juicebench.scenes.godot.project.ImportSettings;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Gives all who read a file the same picture, for as long as one of them holds it, so that it is in memory once. */
public final class SharedPictures {
    private static final Map<Path, LastRead> BY_FILE = new ConcurrentHashMap<>();

    /** By its bytes, since a file's time can be set back, and may be too coarse to tell two saves apart. */
    private record Version(long checksum, String settings, boolean imported) {
        static Version of(Path file, ImportSettings settings) throws IOException {
            return new Version(
                    FileUtils.checksum(file.toFile(), new CRC32C()).getValue(),
                    settings.settings().text(),
                    settings.applies());
        }
    }

    private static final class LastRead {
        private volatile WeakReference<@Nullable Bitmap> picture = new WeakReference<>(null);
        private @Nullable Version version;

        synchronized Bitmap current(Path file) throws IOException {
            ImportSettings settings = ImportSettings.of(file);
            Bitmap known = picture.get();
            if (known != null && Version.of(file, settings).equals(version)) {
                return known;
            }
            FileTime before = Files.getLastModifiedTime(file);
            Bitmap fresh = settings.read(file);
            Version read = Version.of(file, settings);
            // One that was saved meanwhile may not be of these bytes.
            version = Files.getLastModifiedTime(file).equals(before) ? read : null;
            picture = new WeakReference<>(fresh);
            return fresh;
        }
    }

    private SharedPictures() {}

    /** Moves the large ones out of memory. That takes seconds for each, during which they can still be read. */
    public static void packLarge() {
        BY_FILE.values().stream()
                .flatMap(last -> Stream.ofNullable(last.picture.get()))
                .filter(Bitmap::isLarge)
                .forEach(Bitmap::pack);
    }

    /** As the game imports it. */
    static Bitmap read(Path file) throws IOException {
        return BY_FILE.computeIfAbsent(file.toAbsolutePath().normalize(), unused -> new LastRead())
                .current(file);
    }
}
