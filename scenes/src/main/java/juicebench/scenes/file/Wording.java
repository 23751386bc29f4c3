package juicebench.scenes.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import juicebench.shaders.picture.PictureException;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Parts of messages. */
public final class Wording {
    private static final int LONGEST_WORD = 80;

    private Wording() {}

    /** Completes a sentence that starts with the file's name. */
    public static String whyUnreadable(Path file, IOException failure) {
        if (failure instanceof PictureException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof NoSuchFileException) {
            return "does not exist";
        }
        return Files.isDirectory(file) ? "is a folder, not a file" : "cannot be read (" + reason(failure) + ")";
    }

    /** The cause alone. Many of Java's file exceptions carry only a path. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist";
        } else if (failure instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + " is in the way";
        } else if (failure instanceof FileSystemException other && other.getReason() != null) {
            return other.getReason();
        }
        return String.valueOf(failure.getMessage());
    }

    /** As in: did you mean "decay"? */
    public static String didYouMean(String typed, Collection<String> known) {
        String wanted = shortened(typed).toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                word -> LevenshteinDistance.getDefaultInstance().apply(wanted, word.toLowerCase(Locale.ROOT));
        // "speed" is far from "noise.speed" by edits, but is surely meant for it.
        Comparator<String> nearest = Comparator.comparing(
                        (String word) -> !word.endsWith("." + wanted) && !word.startsWith(wanted + "."))
                .thenComparingInt(distance)
                // Of two as near, the one with more of the same letters, since those are often only swapped.
                .thenComparingLong(word -> word.chars()
                        .filter(letter -> wanted.indexOf(letter) < 0)
                        .count());
        return "did you mean \"" + Collections.min(known, nearest) + "\"?";
    }

    public static String quoted(@Nullable Object typed) {
        return "\"" + shortened(String.valueOf(typed)) + "\"";
    }

    /** The first {@code most}, and how many more there are. */
    public static String some(List<String> names, int most) {
        return String.join(", ", names.subList(0, Math.min(names.size(), most)))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_WORD ? text.substring(0, LONGEST_WORD) + "..." : text;
    }
}
