package juicebench.app.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.store.SafeFiles;

/** Saves a user's shader. */
public final class ShaderWriter {
    private ShaderWriter() {}

    /** Keeps the line ends that the file has, so that version control shows only what was edited. */
    public static void write(Path file, String text) throws IOException {
        boolean windows = Files.isRegularFile(file)
                && Files.size(file) < (8 << 20)
                && new String(Files.readAllBytes(file), UTF_8).contains("\r\n");
        SafeFiles.write(file, out -> out.write((windows ? text.replace("\n", "\r\n") : text).getBytes(UTF_8)));
    }
}
