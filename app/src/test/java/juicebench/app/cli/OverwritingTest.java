package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import juicebench.app.Fixtures;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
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
        Files.setPosixFilePermissions(folder.resolve("hop.atlas"), secret);

        succeed(ArrayUtils.addAll(export("sheet", "hop.png"), "--scale", "2"));

        assertThat(folder.resolve("hop.atlas")).content().contains("size: 960, 540");
        assertThat(Files.getPosixFilePermissions(folder.resolve("hop.atlas"))).isEqualTo(secret);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPictureIsSparedUnderAnyName() throws IOException {
        Path real = Fixtures.picture(folder.resolve("frames/frame-00001.png"), -1);
        String leaves = "leaves=" + Files.createSymbolicLink(folder.resolve("link.png"), real);

        for (String[] command : List.of(
                new String[] {"render", "leaf-sway", "--out", real.toString()},
                export("apng", "frames/frame-00001.png"),
                export("frames", "frames"))) {
            assertThat(refuse(ArrayUtils.addAll(command, "--set", leaves, "--force")))
                    .contains("own pictures");
        }
        assertThat(real).hasBinaryContent(Fixtures.png(-1));
    }

    @Test
    void aPaletteIsSpared() throws IOException {
        String strip = Fixtures.picture(folder.resolve("strip.png"), -1).toString();

        assertThat(refuse("render", "noodlebonk", "--palette", strip, "--out", strip))
                .contains("is the palette");
    }

    @ParameterizedTest
    @CsvSource({"render, a.png", "apng, a.png", "sheet, a.png", "gif, a.gif", "frames, f/frame-00000.png"})
    void aPictureIsReplacedOnlyIfItIsEmptyOrOursOrByForce(String kind, String name) throws IOException {
        String[] command = kind.equals("render")
                ? new String[] {"render", "leaf-sway", "--out", at(name)}
                : export(kind, StringUtils.substringBefore(name, "/"));
        Path file = Fixtures.picture(folder.resolve(name), -1);

        assertThat(refuse(command)).contains("not a picture that Juicebench made", "--force");
        assertThat(file).hasBinaryContent(Fixtures.png(-1));

        write(name, "");
        assertThat(run(command).status()).isZero();
        byte[] ours = Files.readAllBytes(file);
        assertThat(run(ArrayUtils.addAll(command, "--set", "distortion=0.5")).status())
                .isZero();
        assertThat(Files.readAllBytes(file)).isNotEqualTo(ours);

        // As from an editor that keeps comments.
        ours[ours.length / 2]++;
        Files.write(file, ours);
        assertThat(refuse(command)).contains("edited since");
        assertThat(run(ArrayUtils.add(command, "--force")).status()).isZero();
        assertThat(Files.readAllBytes(file)).isNotEqualTo(ours);
    }

    @Test
    void framesSpareTheUsersOwnAndThoseOfAnotherEffect() throws IOException {
        Path theirs = Fixtures.picture(folder.resolve("f/frame-00100.png"), -1);
        succeed(export("frames", "f"));
        succeed(ArrayUtils.addAll(export("frames", "f"), "--fps", "20"));
        Map<String, String> before = contentsOf("f");

        assertThat(refuse("export", "squirmer", "--format", "frames", "--out", at("f")))
                .contains("another effect");
        assertThat(contentsOf("f")).isEqualTo(before).containsOnlyKeys("frame-00000.png", "frame-00100.png");
        assertThat(theirs).hasBinaryContent(Fixtures.png(-1));
    }

    @Test
    void aSpriteFramesKeepsItsEditsOrStopsTheExport() throws IOException {
        String[] sheet = export("sheet", "hop.png");
        succeed(sheet);
        Path frames = folder.resolve("hop.tres");
        String edited = Files.readString(frames).replace("default", "sway");
        Files.writeString(frames, edited);

        succeed(ArrayUtils.addAll(sheet, "--set", "distortion=0.5"));
        assertThat(frames).hasContent(edited);

        succeed(ArrayUtils.addAll(sheet, "--scale", "2"));
        assertThat(frames).content().contains("&\"sway\"", "960, 540").doesNotContain("480, 270");

        Map<String, String> before = contentsOf("");
        assertThat(refuse(ArrayUtils.addAll(sheet, "--fps", "60"))).contains("hop.tres has been edited");
        assertThat(contentsOf("")).isEqualTo(before);
    }

    @Test
    void aSaveReplacesOnlyAPresetOfItsOwnScene() throws IOException {
        String foreign = write("package.json", "{\"name\": \"game\"}");
        succeed("save", "squirmer", "--out", write("worm.json", ""));
        succeed("save", "squirmer", "--seed", "2", "--out", at("worm.json"));
        succeed("save", write("a.gdshader", "shader_type canvas_item;"), "--out", at("a.json"));
        String other = write("b.gdshader", "shader_type canvas_item;");
        Map<String, String> before = contentsOf("");

        assertThat(refuse("save", "leaf-sway", "--out", foreign)).contains("not a preset", "--force");
        assertThat(refuse("save", "leaf-sway", "--out", at("worm.json"))).contains("a preset of squirmer");
        assertThat(refuse("save", other, "--out", at("a.json"))).contains("a.gdshader");
        assertThat(contentsOf("")).isEqualTo(before);

        succeed("save", "leaf-sway", "--force", "--out", foreign);
        assertThat(Path.of(foreign)).content().contains("leaf-sway");
    }

    private String[] export(String format, String out) {
        return new String[] {"export", "leaf-sway", "--format", format, "--seconds", "0.05", "--out", at(out)};
    }
}
