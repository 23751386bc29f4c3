package juicebench.app.store;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Names the hidden files and folders that a write goes through, and clears those that a killed run left behind. */
public final class ScratchFiles {
    private static final String PREFIX = ".juicebench-";
    private static final Pattern NAME = Pattern.compile(
            "\\.juicebench-(?:(\\d{1,18})-)?\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}(?:\\.tmp)?");

    private ScratchFiles() {}

    /** Clears the folder's leftovers first. The name has this process's id, so that no other run clears it too soon. */
    public static Path newScratchIn(Path folder, String extension) {
        clearIn(folder);
        return folder.resolve(PREFIX + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + extension);
    }

    public static void clearIn(Path folder) {
        entriesOf(folder, PREFIX + "*").stream()
                .filter(ScratchFiles::isAbandoned)
                .forEach(entry -> FileUtils.deleteQuietly(entry.toFile()));
    }

    /** Also in its folders, but not through links, nor in other programs' hidden ones such as .git. */
    public static void clearUnder(Path folder) {
        clearIn(folder);
        entriesOf(folder, "[!.]*").stream()
                .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                .forEach(ScratchFiles::clearUnder);
    }

    private static boolean isAbandoned(Path entry) {
        Matcher name = NAME.matcher(String.valueOf(entry.getFileName()));
        if (!name.matches()) {
            return false;
        }
        // A folder with no id in its name can hold, as 0-NAME and so on, the only copy of files that were being
        // replaced.
        return name.group(1) == null
                ? entriesOf(entry, "[0-9]*-*").isEmpty()
                : ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }

    private static List<Path> entriesOf(Path folder, String glob) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            found.forEach(entries::add);
        } catch (IOException | DirectoryIteratorException unreadable) {
            // Tidying up must never stop a write.
        }
        return entries;
    }
}
