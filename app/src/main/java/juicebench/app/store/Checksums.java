package juicebench.app.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Short sums that tell whether something has changed. */
public final class Checksums {
    private Checksums() {}

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** Version control may change a file's line ends, which is no edit. */
    public static String of(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    /** Empty for a file that holds nothing. */
    public static String ofFile(Path file) throws IOException {
        return SafeFiles.holdsData(file) ? of(Files.readAllBytes(file)) : "";
    }
}
