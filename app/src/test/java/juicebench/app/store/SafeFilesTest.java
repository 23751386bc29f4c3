package juicebench.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafeFilesTest {
    @TempDir
    private Path folder;

    @Test
    void aSaveThatFailsMidwayLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("Breeze.json"), "the old preset");

        assertThatThrownBy(() -> SafeFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    assertThat(file)
                            .as("what a kill at this moment would leave")
                            .hasContent("the old preset");
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + " could not be written: No space left on device");

        assertThat(file).hasContent("the old preset");
        assertThat(folder.toFile().list()).containsExactly("Breeze.json");
    }

    @Test
    void aLinkIsFollowedAndPermissionsAreKept() throws IOException {
        Path real = Files.writeString(folder.resolve("real.json"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);

        SafeFiles.write(link, out -> out.write('x'));

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, , , /u/.config/juicebench",
        "Linux, XDG_CONFIG_HOME, /x, /x/juicebench",
        "Linux, JUICEBENCH_HOME, /h, /h",
        "Mac OS X, , , /u/Library/Application Support/Juicebench",
        "Windows 11, APPDATA, /roaming, /roaming/Juicebench"
    })
    void theHomeIsThePlatformsConfigurationFolder(String system, String variable, String value, String expected) {
        assertThat(Home.find(variable == null ? Map.of() : Map.of(variable, value), system, Path.of("/u"))
                        .folder())
                .isEqualTo(Path.of(expected));
    }
}
