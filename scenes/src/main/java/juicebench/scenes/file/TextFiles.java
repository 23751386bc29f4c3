package juicebench.scenes.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads users' files, up to a limit. {@code kind} names what the limit is for, as in "a preset". */
public final class TextFiles {
    private TextFiles() {}

    /** UTF-8, or what a byte-order mark says. */
    public static String read(Path file, int mostMegabytes, String kind) throws BadInputException {
        try {
            return IOUtils.toString(XmlStreamReader.builder()
                    .setByteArray(bytes(file, mostMegabytes, kind))
                    .get());
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public static byte[] bytes(Path file, int mostMegabytes, String kind) throws BadInputException {
        int limit = mostMegabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException(file + ": is larger than " + mostMegabytes + " MB, the limit for " + kind);
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static BadInputException unreadable(Path file, IOException cause) {
        return new BadInputException(file + ": " + Wording.whyUnreadable(file, cause));
    }
}
