package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.Fixtures;
import juicebench.app.store.Home;
import juicebench.scenes.usershader.ShaderScene;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A shader's presets go on working when its files move. */
class MovingShadersTest extends CommandTest {
    private static final int TUNED = 0xff336600;
    private ShaderScene shader;

    @BeforeEach
    void makeGame() throws IOException {
        write("game/project.godot", "config_version=5");
        write("game/lib/level.gdshaderinc", "#include \"deep/base.gdshaderinc\"");
        write("game/lib/deep/base.gdshaderinc", "const float LEVEL = 0.2;");
        Fixtures.picture(folder.resolve("game/hero.png"), -1);
        shader = new ShaderScene(Path.of(write("game/fx/tint.gdshader", """
    shader_type canvas_item;
    #include "res://lib/level.gdshaderinc"
    uniform float green;
    void fragment() { COLOR = vec4(LEVEL, green, 0.0, 1.0); }
    """)));
    }

    @Test
    void savedWithArtItNeedsNothingOfItsGame() throws IOException {
        save(at("shared/Tint.json"), "--with-art");
        save(at("shared/Tint.json"), "--with-art");
        FileUtils.deleteDirectory(folder.resolve("game").toFile());
        Files.move(folder.resolve("shared"), folder.resolve("friend"));

        assertThat(render(at("friend/Tint.json")).pixel(5, 5)).isEqualTo(TUNED);
        assertThat(folder.resolve("friend/Tint art").toFile().list())
                .containsExactlyInAnyOrder("tint.gdshader", "level.gdshaderinc", "base.gdshaderinc", "hero.png");
    }

    @Test
    void itsPresetsAndTheirPicturesFollowARenamedGame() throws IOException {
        saveInLibrary("Moss");
        Files.move(folder.resolve("game"), folder.resolve("sequel"));

        assertThat(render(at("sequel/fx/tint.gdshader"), "--preset", "Moss").pixel(5, 5))
                .isEqualTo(TUNED);
    }

    @Test
    void aCopyOfTheGameTakesNothingFromTheOriginal() throws IOException {
        saveInLibrary("Moss");
        FileUtils.copyDirectory(
                folder.resolve("game").toFile(), folder.resolve("copy").toFile());

        assertThat(refuse("params", at("copy/fx/tint.gdshader"), "--preset", "Moss"))
                .contains("Moss");
        assertThat(render(shader.file().toString(), "--preset", "Moss").pixel(5, 5))
                .isEqualTo(TUNED);
    }

    private void saveInLibrary(String name) {
        save(new Home(folder.resolve("home"))
                .presets(shader.key())
                .resolve(name + ".json")
                .toString());
    }

    private void save(String out, String... flags) {
        succeed(ArrayUtils.addAll(
                new String[] {
                    "save",
                    shader.file().toString(),
                    "--texture",
                    at("game/hero.png"),
                    "--set",
                    "green=0.4",
                    "--out",
                    out
                },
                flags));
    }
}
