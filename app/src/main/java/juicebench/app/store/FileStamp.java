package juicebench.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/** What shows that a file has changed, without reading it. */
public record FileStamp(List<Object> signs) {

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(List.of(
                    attributes.size(),
                    attributes.lastModifiedTime(),
                    String.valueOf(attributes.fileKey()),
                    Files.isReadable(file)));
        } catch (IOException missing) {
            return new FileStamp(List.of());
        }
    }
}
