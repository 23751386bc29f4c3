package juicebench.scenes.ability;

import java.nio.file.Path;
import java.util.HexFormat;
import juicebench.scenes.param.Art;
import org.apache.commons.lang3.StringUtils;

/** The names of a scene that is one of the user's files. */
public final class FileIdentity {
    private static final int LONGEST_NAME_IN_KEY = 40;

    private FileIdentity() {}

    /** The same for each way of reaching the file. */
    public static Path normal(Path file) {
        return new Art.Own(file).path().normalize();
    }

    public static String title(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public static String key(String id, Path file) {
        return id + "-" + StringUtils.left(title(file).replaceAll("[^A-Za-z0-9]+", "-"), LONGEST_NAME_IN_KEY) + "-"
                + HexFormat.of().toHexDigits(file.toString().hashCode());
    }
}
