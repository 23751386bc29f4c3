package juicebench.app.palette;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;

/** Reads a GIMP palette (.gpl), or a list of hex colours (.hex). The first line tells them apart. */
final class PaletteText {
    private static final String GIMP_HEADER = "GIMP Palette";
    private static final Pattern GIMP_SETTING = Pattern.compile("(?i)(#|(name|columns|channels)\\s*:).*");
    private static final Pattern WITH_ALPHA = Pattern.compile("(?i)channels\\s*:\\s*rgba");
    private static final Pattern HEX = Pattern.compile("(?i)(?:#|0x)?(\\p{XDigit}{6})");
    private static final Pattern HEX_WITH_ALPHA = Pattern.compile("(?i)(?:#|0x)?\\p{XDigit}{8}");
    // A # starts a comment only before a space, so that a mistyped colour is never skipped.
    private static final Pattern HEX_COMMENT = Pattern.compile("(//|^;|\\s;|#+(\\s|$)).*", Pattern.DOTALL);
    private static final Pattern HEX_SEPARATOR = Pattern.compile("[\\s,;\"]+");

    private PaletteText() {}

    static List<Integer> colours(String text) throws BadValueException {
        if (text.indexOf(0) >= 0) {
            throw new BadValueException("is not text; a palette is a .gpl, a .hex or a .png strip");
        }
        // Text copied from a web page brings no-break spaces.
        List<String> lines =
                text.lines().map(line -> line.replaceAll("\\h", " ").strip()).toList();
        boolean gimp = lines.stream().filter(line -> !line.isEmpty()).limit(1).anyMatch(GIMP_HEADER::equalsIgnoreCase);
        boolean withAlpha = lines.stream().anyMatch(WITH_ALPHA.asMatchPredicate());
        List<Integer> colours = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                colours.addAll(gimp ? gimpLine(lines.get(i), withAlpha) : hexLine(lines.get(i)));
            } catch (BadValueException e) {
                throw new BadValueException("line " + (i + 1) + ": " + e.getMessage());
            }
        }
        return colours;
    }

    /** Aseprite adds an alpha, and its palettes often start with a transparent entry, which is no colour. */
    private static List<Integer> gimpLine(String line, boolean withAlpha) throws BadValueException {
        if (line.isEmpty()
                || line.equalsIgnoreCase(GIMP_HEADER)
                || GIMP_SETTING.matcher(line).lookingAt()) {
            return List.of();
        }
        int channels = withAlpha ? 4 : 3;
        int[] numbers = Stream.of(line.split(" +", channels + 1))
                .limit(channels)
                .filter(word -> word.matches("\\d{1,3}"))
                .mapToInt(Integer::parseInt)
                .filter(number -> number <= 255)
                .toArray();
        if (numbers.length < channels) {
            throw unexpected(
                    (withAlpha ? "red, green, blue and alpha" : "red, green and blue")
                            + " as whole numbers from 0 to 255",
                    line);
        }
        return withAlpha && numbers[3] == 0
                ? List.of()
                : List.of(0xff000000 | numbers[0] << 16 | numbers[1] << 8 | numbers[2]);
    }

    private static List<Integer> hexLine(String line) throws BadValueException {
        List<Integer> colours = new ArrayList<>();
        for (String word : HEX_SEPARATOR.split(HEX_COMMENT.matcher(line).replaceFirst(""), -1)) {
            Matcher hex = HEX.matcher(word);
            if (hex.matches()) {
                colours.add(0xff000000 | Integer.parseInt(hex.group(1), 16));
            } else if (HEX_WITH_ALPHA.matcher(word).matches()) {
                throw new BadValueException(
                        Wording.quoted(word)
                                + " has eight digits, and programs differ on which two are the alpha; write six, such as ff8800");
            } else if (!word.isEmpty()) {
                throw unexpected(
                        "a colour of six hex digits, such as ff8800, or \"" + GIMP_HEADER + "\" as the first line",
                        line);
            }
        }
        return colours;
    }

    private static BadValueException unexpected(String wanted, String line) {
        return new BadValueException("expected " + wanted + ", but found " + Wording.quoted(line));
    }
}
