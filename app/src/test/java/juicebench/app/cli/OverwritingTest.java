package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import juicebench.app.Fixtures;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a command writes never replaces what it read, or a file that the user did not name. */
class OverwritingTest extends CommandTest {
    @ParameterizedTest
    @CsvSource({"hop.atlas, mine", "hop.json, '{\"frames\": {}}'", "hop.tres, '[gd_resource type=\"SpriteFrames\"]'"})
    void aSheetSparesAnotherToolsFileBesideIt(String name, String text) throws IOException {
        write(name, text);

        assertThat(refuse(export("sheet", "hop.png"))).contains(name + " is not part of");
        assertThat(folder.resolve(name)).hasContent(text);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSheetReplacesAnEarlierOneAndKeepsItsPermissions() throws IOException {
        succeed(export("sheet", "hop.png"));
        Set<PosixFilePermission> secret = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(Path.of(write("hop.atlas", "stale")), secret);

        succeed(export("sheet", "hop.png"));

        assertThat(folder.resolve("hop.atlas")).content().contains("hop.png");
        assertThat(Files.getPosixFilePermissions(folder.resolve("hop.atlas"))).isEqualTo(secret);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPictureIsSparedUnderAnyName() throws IOException {
        Path real = Fixtures.picture(folder.resolve("frames/frame-00500.png"), -1);
        String leaves = "leaves=" + Files.createSymbolicLink(folder.resolve("link.png"), real);

        for (String[] command : List.of(
                new String[] {"render", "leaf-sway", "--out", real.toString()},
                export("apng", "frames/frame-00500.png"),
                export("frames", "frames"))) {
            assertThat(refuse(ArrayUtils.addAll(command, "--set", leaves))).contains("own pictures");
        }
        assertThat(real).hasBinaryContent(Fixtures.png(-1));
    }

    @Test
    void aPaletteIsSpared() throws IOException {
        String strip = Fixtures.picture(folder.resolve("strip.png"), -1).toString();

        assertThat(refuse("render", "noodlebonk", "--palette", strip, "--out", strip))
                .contains("is the palette");
    }

    private String[] export(String format, String out) {
        return new String[] {"export", "leaf-sway", "--format", format, "--seconds", "0.05", "--out", at(out)};
    }
}
