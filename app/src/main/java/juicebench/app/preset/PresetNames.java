package juicebench.app.preset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.file.BadInputException;

/** A preset's file is named as the preset is, so a name must be one that every platform can store. */
public final class PresetNames {
    public static final String EXTENSION = ".json";

    private static final int MOST_BYTES = 200;
    private static final Pattern FORBIDDEN = Pattern.compile("[\\\\/:*?\"<>|\\p{Cntrl}]");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\\..*)?");

    private PresetNames() {}

    /** The name as it will be stored. */
    public static String check(String typed) throws BadInputException {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        Matcher forbidden = FORBIDDEN.matcher(name);
        if (name.isEmpty()) {
            throw new BadInputException("It needs a name.");
        } else if (forbidden.find()) {
            String shown =
                    Character.isISOControl(forbidden.group().charAt(0)) ? "a tab or a line break" : forbidden.group();
            throw new BadInputException(
                    "A name cannot contain " + shown + " because it is also the name of a file, on any system.");
        } else if (name.startsWith(".")) {
            throw new BadInputException("A name cannot start with a dot, which would hide its file.");
        } else if (WINDOWS_DEVICE.matcher(name).matches()) {
            throw new BadInputException("Windows reserves the name " + name + " for a device.");
        } else if (name.getBytes(UTF_8).length > MOST_BYTES) {
            throw new BadInputException("That name is too long for a file: the limit is " + MOST_BYTES + " bytes.");
        }
        return name;
    }

    public static String of(Path file) {
        return Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC)
                .replaceFirst("(?i)\\.json$", "");
    }

    /** Windows and macOS would store two such names in one file. */
    public static boolean same(String one, String other) {
        return Normalizer.normalize(one, Normalizer.Form.NFC)
                .equalsIgnoreCase(Normalizer.normalize(other, Normalizer.Form.NFC));
    }
}
