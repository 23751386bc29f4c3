package juicebench.app.store;

import java.util.Locale;

/** What a file's name says about it. */
public final class FileNames {
    private FileNames() {}

    /** In any case. {@code extension} is in lower case, with its dot. */
    public static boolean hasExtension(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
