package juicebench.shaders.picture;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is by its first bytes, whatever it is called. */
public enum FileSignature {
    PNG("a PNG picture", "\\x89PNG\r\n"),
    JPEG("a JPEG picture", "\\xff\\xd8"),
    WEBP("a WebP picture", "RIFF....WEBP"),
    ASEPRITE("an Aseprite file", "....\\xe0\\xa5"),
    LFS_POINTER(
            "a Git LFS pointer, which stands in for the real file; run git lfs pull to get that",
            "version https://git-lfs"),
    GODOT_BINARY("a binary Godot file; save it from Godot as a .tscn or a .tres", "RS[RC]C"),
    GODOT_SCENE("a Godot scene", "\\W*\\[gd_scene"),
    GODOT_RESOURCE("a Godot resource", "\\W*\\[gd_resource"),
    GIF("a GIF; export it as a PNG sheet", "GIF8"),
    BMP("a BMP picture; export it as a PNG", "BM....\\x00{4}"),
    PHOTOSHOP("a Photoshop file; export it as a PNG", "8BPS"),
    ZIP("a ZIP archive, or a drawing that is stored as one; export it as a PNG", "PK\\x03\\x04"),
    WEB_PAGE("a web page", "(?i)\\W*<(!doctype )?html"),
    SVG("an SVG picture", "\\W*<(\\?xml|!--|!DOCTYPE svg|svg)"),
    EMPTY("empty", "\\z"),
    OTHER("of no kind that can be read", "");

    private static final int LENGTH = 256;

    private final String description;
    private final Pattern start;

    FileSignature(String description, String start) {
        this.description = description;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    public static FileSignature of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(LENGTH));
        }
    }

    public static FileSignature of(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, LENGTH), StandardCharsets.ISO_8859_1);
        return Stream.of(values())
                .filter(kind -> kind.start.matcher(head).lookingAt())
                .findFirst()
                .orElse(OTHER);
    }

    /** The rest of a sentence that starts with the file's name. {@code expected} is as in "an Aseprite file". */
    public String insteadOf(String expected) {
        if (this == OTHER) {
            return "is not " + expected;
        }
        return "is " + description + (description.contains(";") ? "" : "; expected " + expected);
    }
}
