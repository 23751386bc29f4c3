package juicebench.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchFilesTest {
    @TempDir
    private Path folder;

    @Test
    void aWriteClearsOnlyWhatAnEndedRunLeft() throws IOException {
        Path running = Files.writeString(ScratchFiles.newScratchIn(folder, ".tmp"), "being written");
        Path theirs = Files.writeString(folder.resolve(".juicebench-notes.tmp"), "the user's");
        Path originals = Files.createDirectory(folder.resolve(".juicebench-" + UUID.randomUUID()));
        Files.writeString(originals.resolve("0-tree.tscn"), "the only copy");
        Files.writeString(folder.resolve(".juicebench-999999999-" + UUID.randomUUID() + ".tmp"), "half");
        Files.createDirectories(folder.resolve(".juicebench-" + UUID.randomUUID() + "/new"));

        SafeFiles.write(folder.resolve("a.json"), out -> out.write('x'));

        assertThat(folder.toFile().listFiles())
                .extracting(File::toPath)
                .containsExactlyInAnyOrder(running, theirs, originals, folder.resolve("a.json"));
    }
}
