package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** The scenes suit themselves to the user's art, but not against what a command or a stored preset asks for. */
class OwnArtDefaultsTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            leaf-sway     | leaves | distortion=0.2           | stock_parts | false
            leaf-sway     | leaves | bark=builtin:none        | root.side   | auto
            leaf-sway     | leaves | bark=builtin:cherry-bark | stock_parts | true
            leaf-sway     | bark   | leaves=builtin:oak-leaves | stock_parts | true
            flying-leaves | leaves | amount=9                 | match_art   | true
            flying-leaves | leaves | color=#102030            | match_art   | false
            noodlebonk    | body   | horn=builtin:none        | stock_parts | false
            noodlebonk    | body   | horn=builtin:ear         | stock_parts | true
            noodlebonk    | body   | pixel_size=3             | own_pixels  | false
            squirmer      | head   | mouth.size=0             | stock_face  | false
            squirmer      | head   | mouth.position=4,0       | stock_face  | true
            squirmer      | head   | segment=builtin:grub-segment | stock_plates | true
            """)
    void aStockPartThatIsAskedForIsKept(String scene, String slot, String asked, String setting, String expected)
            throws IOException {
        succeed(
                "save",
                scene,
                "--set",
                asked,
                "--set",
                slot + "=" + Fixtures.picture(folder.resolve("mine.png"), -1),
                "--out",
                at("saved.json"));

        assertThat(saved(setting)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            leaf-sway     | "art/crown.png"         | "mine.png"     | stock_parts | true
            leaf-sway     | "builtin:oak-bark"      | "builtin:none" | root.side   | none
            flying-leaves | "leaves": ".*"          | "leaves": "mine.png" | match_art | false
            noodlebonk    | "body": ".*"            | "body": "mine.png" | stock_parts | true
            noodlebonk    | "body": ".*"            | "body": "mine.png" | own_pixels | false
            squirmer      | "head": ".*"            | "head": "mine.png" | stock_face | true
            squirmer      | "segment": ".*"         | "segment": "mine.png" | stock_plates | true
            noodlebonk    | "seed"                  | "seed"         | stock_parts | false
            """)
    void aPresetFromBeforeTheSettingKeepsItsLook(
            String scene, String old, String fresh, String setting, String expected) throws IOException {
        Fixtures.picture(folder.resolve("mine.png"), -1);
        String stored = Files.readString(Path.of("src/test/resources/format-1", scene + ".json"))
                .replaceAll(old, fresh)
                .replace("art/crown.png", "mine.png");

        succeed("save", write("stored.json", stored), "--out", at("saved.json"));

        assertThat(saved(setting)).isEqualTo(expected);
    }

    @Test
    void aTypedPresetThatNamesOnlyTheTreeGetsNoStockTrunk() throws IOException {
        Fixtures.picture(folder.resolve("mine.png"), -1);

        succeed(
                "save",
                write("typed.json", "{\"scene\": \"leaf-sway\", \"values\": {\"leaves\": \"mine.png\"}}"),
                "--out",
                at("saved.json"));

        assertThat(saved("stock_parts")).isEqualTo("false");
    }

    @Test
    void aCommandThatGivesEveryPictureIsNoOlderPreset() throws IOException {
        Path mine = Fixtures.picture(folder.resolve("mine.png"), -1);
        String[] pictures = Stream.of("head", "segment", "shell", "backdrop")
                .map(slot -> "--set=" + slot + "=" + mine)
                .toArray(String[]::new);

        succeed(ArrayUtils.addAll(new String[] {"save", "squirmer", "--out", at("saved.json")}, pictures));

        assertThat(saved("stock_face")).isEqualTo("false");
    }

    private String saved(String key) {
        return new JsonMapper()
                .readTree(folder.resolve("saved.json").toFile())
                .get("values")
                .get(key)
                .asString();
    }
}
