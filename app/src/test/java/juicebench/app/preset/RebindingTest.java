package juicebench.app.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import juicebench.app.store.Home;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.godot.GodotShader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebindingTest {
    private static final Document START = recompiled(
            Document.defaults(new ShaderScene(Path.of("a.gdshader"))), "uniform float a = 1.0; uniform float b = 1.0;");

    @Test
    void anUntouchedValueFollowsItsDefaultAndATunedOneStays() throws BadValueException {
        Document after = recompiled(tuned(), "uniform float a = 2.0; uniform float b = 2.0;");

        assertThat(List.of(value(after, "a"), value(after, "b"))).containsExactly(0.25, 2.0);
    }

    @Test
    void aValueOutlastsAnyDetour() throws BadValueException {
        List<String> detours = List.of(
                "",
                "uniform float aa;",
                "uniform vec2 a;",
                "uniform bool a;",
                "uniform int a;",
                "uniform sampler2D a;",
                "uniform float a[2];",
                "uniform float a : hint_range(3, 4) = 3.0;");
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Document preset = tuned();
            List<String> path =
                    random.ints(4, 0, detours.size()).mapToObj(detours::get).toList();
            for (String detour : path) {
                preset = recompiled(preset, detour);
            }
            assertThat(value(recompiled(preset, "uniform float a = 1.0;"), "a"))
                    .as("%s", path)
                    .isEqualTo(0.25);
        }
    }

    @Test
    void anUntouchedValueFollowsADefaultThatChangedWhileTheAppWasClosed(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.gdshader"), "shader_type canvas_item; uniform float a = 1.0; uniform float b = 1.0;");
        ShaderScene scene = new ShaderScene(file);
        try (DraftStore drafts = new DraftStore(new Home(folder), warning -> {})) {
            drafts.keep(Draft.opening(scene).with(tuned().movedTo(scene)));
        }
        Files.writeString(file, Files.readString(file).replace("1.0", "2.0"));
        Document restored =
                new DraftStore(new Home(folder), warning -> {}).load(scene).current();

        assertThat(List.of(value(restored, "a"), value(restored, "b"))).containsExactly(0.25, 2.0);
    }

    @Test
    void aValueWhoseUniformIsGoneSurvivesSaving(@TempDir Path folder) throws Exception {
        Path shader = Files.writeString(folder.resolve("a.gdshader"), "shader_type canvas_item;");
        PresetFiles.write(recompiled(tuned(), "").movedTo(new ShaderScene(shader)), folder.resolve("p.json"));
        Files.writeString(shader, "shader_type canvas_item; uniform float a;");

        assertThat(value(Catalogue.readPreset(folder.resolve("p.json")).document(), "a"))
                .isEqualTo(0.25);
    }

    private static Document tuned() throws BadValueException {
        return START.read(START.param("a").orElseThrow(), "0.25", Path.of(""));
    }

    private static Object value(Document preset, String key) {
        return preset.get(preset.param(key).orElseThrow());
    }

    private static Document recompiled(Document preset, String uniforms) {
        return preset.running(
                ShaderScene.BLANK, GodotShader.parse("a.gdshader", "shader_type canvas_item;" + uniforms), true);
    }
}
