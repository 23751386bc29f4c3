package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.scenes.demo.Demos;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderCommandsTest extends CommandTest {
    private static final String HEAD = "shader_type canvas_item;\n";
    private static final String TINT = HEAD + """
            // The paint.
            uniform vec3 tint : source_color = vec3(1.0, 0.0, 0.0);
            uniform sampler2D mask;
            uniform float level : hint_range(0.0, 0.5) = 1.0;
            void fragment() { COLOR = vec4(tint * level * texture(mask, UV).rgb, 1.0); }
            """;

    @Test
    void everyUniformIsAKeyThatCanBeSet() throws IOException {
        String shader = write("all.gdshader", HEAD + """
                uniform int mode : hint_enum("Calm", "Wild:5") = 5;
                uniform mat2 turn;
                uniform bvec2 flip;
                uniform vec4 inks[2] : source_color;
                uniform uint seeds = 4000000000u;
                uniform sampler2D layers[2];
                uniform sampler2D screen : hint_screen_texture;
                """);

        assertThat(succeed(
                        "params",
                        shader,
                        "--set",
                        "mode=calm",
                        "--set",
                        "flip=true,false",
                        "--set",
                        "inks=#ff0000,#00ff0080",
                        "--set",
                        "layers.1=builtin:gradient"))
                .contains(
                        "mode = Calm",
                        "turn = 1,0,0,1",
                        "flip = true,false",
                        "inks = #ff0000,#00ff0080",
                        "seeds = 4000000000",
                        "layers.0 = builtin:unset",
                        "\"gradient\"")
                .doesNotContain("screen = ");
    }

    @Test
    void aSavedPresetDrawsTheSameAfterItsFolderHasMoved() throws IOException {
        String shader = write("one/code/tint.gdshader", TINT);
        Path mask = Fixtures.picture(folder.resolve("one/mask.png"), 0xff80ffff);
        succeed(
                "save",
                shader,
                "--set",
                "tint=#ffff00",
                "--set",
                "mask=" + mask + ":linear",
                "--texture",
                mask.toString(),
                "--out",
                at("one/p.json"));
        Files.move(folder.resolve("one"), folder.resolve("two"));

        assertThat(folder.resolve("two/p.json"))
                .content()
                .contains(
                        "\"scene\": \"shader\"", "\"shader\": \"code/tint.gdshader\"", "\"mask\": \"mask.png:linear\"");
        assertThat(render(at("two/p.json")))
                .extracting(Bitmap::width, frame -> frame.pixel(3, 3))
                .containsExactly(32, 0xff80ff00);
    }

    @Test
    void aPresetWhoseShaderHasMovedSaysSoAndCanBeMended() throws IOException {
        succeed("save", write("old.gdshader", TINT), "--set", "tint=#ffff00", "--out", at("p.json"));
        Files.move(folder.resolve("old.gdshader"), folder.resolve("new.gdshader"));

        assertThat(refuse("params", at("p.json"))).contains("old.gdshader");

        write("p.json", Files.readString(folder.resolve("p.json")).replace("old.gdshader", "new.gdshader"));
        assertThat(succeed("params", at("p.json"))).contains("tint = #ffff00");
    }

    @ParameterizedTest
    @CsvSource({"builtin:meadow, #00000000, true", "builtin:none, #102030, true", "builtin:none, #10203080, false"})
    void aShaderThatLowersAlphaMakesNoHoleInAnOpaqueStage(String backdrop, String background, boolean opaque)
            throws IOException {
        String shader =
                write("cut.gdshader", HEAD + "render_mode blend_disabled; void fragment() { COLOR = vec4(0.25); }");
        Bitmap frame = render(
                shader,
                "--set",
                "stage.layout=sprite",
                "--set",
                "stage.backdrop=" + backdrop,
                "--set",
                "stage.background=" + background);

        assertThat(frame.pixel(frame.width() / 2, frame.height() / 2) >>> 24).isEqualTo(opaque ? 255 : 64);
    }

    @Test
    void aScreenShaderRunsOverEachScene() throws IOException {
        String plain = write(
                "plain.gdshader",
                HEAD + "uniform sampler2D screen : hint_screen_texture; uniform bool swap;"
                        + "void fragment() { COLOR = texture(screen, SCREEN_UV); if (swap) { COLOR = COLOR.bgra; } }");
        for (String id : Demos.ids()) {
            Bitmap own = render(id);
            Bitmap through = render(plain, "--set", "stage.scene=" + id, "--set", "swap=true");
            int zoom = through.width() / own.width();
            assertThat(IntStream.range(0, own.height())
                            .map(y -> Integer.rotateRight(Integer.reverseBytes(through.pixel(y * zoom, y * zoom)), 8))
                            .toArray())
                    .as(id)
                    .containsExactly(IntStream.range(0, own.height())
                            .map(y -> own.pixel(y, y))
                            .toArray());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.shader, , 3",
        "a.gdshader, , 4",
        "a.gdshader, config_version=4, 3",
        "deep/a.gdshader, config_version=5, 4"
    })
    void theGenerationComesFromTheNameOrTheProject(String name, String project, int generation) throws IOException {
        if (project != null) {
            write("project.godot", "; A game\n" + project + "\n");
        }
        String shader = write(name, HEAD + "void fragment() { COLOR.r = 0.0; }");

        assertThat(render(
                                shader,
                                "--texture",
                                Fixtures.picture(folder.resolve("t.png"), 0xff808080)
                                        .toString())
                        .pixel(0, 0))
                .isEqualTo(generation == 3 ? 0xff00ffff : 0xff008080);
    }

    @Test
    void aFaultIsPlacedInItsOwnFileAndWords() throws IOException {
        write("project.godot", "config_version=5");
        write("lib/näh.gdshaderinc", "// Helpers\n\nfloat half_of(float input) { return inptu * 0.5; }\n");
        String shader = write("fx/a.gdshader", HEAD + "#include \"res://lib/näh.gdshaderinc\"\n");

        assertThat(refuse("check", shader))
                .startsWith("error " + shader)
                .contains("näh.gdshaderinc, line 3:", "'inptu'");
    }

    @Test
    void aMissingSemicolonIsBlamedOnItsOwnLine() throws IOException {
        assertThat(refuse(
                        "check",
                        write("a.gdshader", HEAD + "void fragment() {\nCOLOR.r = 0.5\n\n// Next\nCOLOR.g = 0.5;\n}")))
                .contains("line 3:");
    }

    @Test
    void paramsGivesAUniformsHintedRange() throws IOException {
        assertThat(succeed("params", write("a.gdshader", TINT), "--json"))
                .contains("\"default\": 1, \"min\": 0, \"max\": 0.5,");
    }

    @Test
    void whatCannotBeHonouredIsNamedAndOtherKindsAreRefused() throws IOException {
        Result lit = run(
                "check",
                write(
                        "lit.gdshader",
                        HEAD + "void fragment() { COLOR.r = texture_sdf(UV); } void light() { LIGHT = vec4(1.0); }"));

        assertThat(lit.status()).isZero();
        assertThat(lit.err()).contains("light()", "texture_sdf()");
        assertThat(refuse("params", write("3d.gdshader", "shader_type spatial;")))
                .contains("'spatial' shader");
    }

    @Test
    void includesHaveLimits() throws IOException {
        for (int depth = 1; depth <= 17; depth++) {
            write(depth + ".gdshaderinc", depth < 17 ? "#include \"" + (depth + 1) + ".gdshaderinc\"" : "");
        }
        write("loop.gdshaderinc", "\n#include \"./loop.gdshaderinc\"");
        write("half.gdshaderinc", "// padding\n".repeat(50_000));

        succeed("check", write("16.gdshader", HEAD + "#include \"2.gdshaderinc\""));
        assertThat(refuse("check", write("17.gdshader", HEAD + "#include \"1.gdshaderinc\"")))
                .contains("16 deep");
        assertThat(refuse("check", write("a.gdshader", HEAD + "#include \"loop.gdshaderinc\"")))
                .contains("loop.gdshaderinc, line 2", "cycle");
        assertThat(refuse("check", write("b.gdshader", HEAD + "#include \"half.gdshaderinc\"\n" + " ".repeat(550_000))))
                .contains("1 MB");
        assertThat(refuse("check", write("c.gdshader", HEAD + "#include \"gone.gdshaderinc\"")))
                .contains("line 2", "gone.gdshaderinc");
    }

    @Test
    void theProjectOutranksAMaterialThatWasNeverSavedAgain() throws IOException {
        write("project.godot", "config_version=5");
        write("a.gdshader", HEAD + "void fragment() { NORMAL_MAP = vec3(0.5); }");

        succeed("check", write("old.tres", """
[gd_resource type="ShaderMaterial" format=2]
[ext_resource path="res://a.gdshader" type="Shader" id=1]
[resource]
shader = ExtResource( 1 )
"""));
    }

    @Test
    void aGodot4MaterialBringsItsShaderValuesAndPictures() throws IOException {
        write("project.godot", "config_version=5");
        write("fx/tint.gdshader", TINT);
        Path mask = Fixtures.picture(folder.resolve("art/mask.png"), 0xffff80ff);
        String material = write("materials/paint.tres", """
                [gd_resource type="ShaderMaterial" load_steps=3 format=3 uid="uid://b1"]

                [ext_resource type="Shader" uid="uid://b2" path="res://fx/tint.gdshader" id="1_a"]
                [ext_resource type="Texture2D" path="res://art/mask.png" id="2_b"]

                [resource]
                shader = ExtResource("1_a")
                shader_parameter/tint = Color(0.4, 1, 0, 1)
                shader_parameter/level = 0.5
                shader_parameter/mask = ExtResource("2_b")
                shader_parameter/old = 3
                next_pass = SubResource("x")
                """);
        Result result = run("render", material, "--texture", mask.toString(), "--out", at("out.png"));

        assertThat(result.err()).contains("shader_parameter/old", "next_pass").hasLineCount(2);
        assertThat(PictureFiles.read(folder.resolve("out.png")).pixel(0, 0)).isEqualTo(0xff334000);
    }

    @Test
    void aGodot3MaterialCanHoldItsCodeAndAGradient() throws IOException {
        String material = write("paint.tres", """
                [gd_resource type="ShaderMaterial" load_steps=4 format=2]

                [sub_resource type="Shader" id=1]
                code = "shader_type canvas_item;
                uniform sampler2D ramp; // \\"Hot\\" to cold
                void fragment() { COLOR.rgb *= texture(ramp, vec2(0.5)).rgb; }"

                [sub_resource type="Gradient" id=2]
                offsets = PoolRealArray( 0.8, 1 )
                colors = PoolColorArray( 1, 0, 1, 1, 0, 0, 0, 1 )

                [sub_resource type="GradientTexture" id=3]
                gradient = SubResource( 2 )

                [resource]
                shader = SubResource( 1 )
                shader_param/ramp = SubResource( 3 )
                """);

        assertThat(render(
                                material,
                                "--texture",
                                Fixtures.picture(folder.resolve("t.png"), 0xff000000)
                                        .toString())
                        .pixel(0, 0))
                .isEqualTo(0xffff00ff);
    }

    @Test
    void aDamagedMaterialOpensOrSaysWhy() throws IOException {
        write("tint.gdshader", TINT + "uniform mat3 turn; uniform vec2 points[2];");
        String whole = """
                [gd_resource type="ShaderMaterial" format=3]
                [ext_resource type="Shader" path="tint.gdshader" id="1"]
                [sub_resource type="FastNoiseLite" id="n"]
                frequency = 0.05
                fractal_octaves = 3
                [sub_resource type="NoiseTexture2D" id="t"]
                noise = SubResource("n")
                [resource]
                shader = ExtResource("1")
                shader_parameter/mask = SubResource("t")
                shader_parameter/turn = Basis(1, 2, 3, 4, 5, 6, 7, 8, 9)
                shader_parameter/points = PackedVector2Array(1, 2, 3, 4)
                """;
        assertThat(run("params", write("m.tres", whole)).out())
                .contains("turn = 1,4,7,2,5,8,3,6,9", "\"noise.fractal_octaves\": 3");
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            int from = random.nextInt(whole.length());
            String damaged = new StringBuilder(whole)
                    .replace(
                            from,
                            from + random.nextInt(5),
                            List.of("", "\"", "[", "(", "-", "0", "=", "\\").get(random.nextInt(8)))
                    .toString();
            Result result = run("params", write("m.tres", damaged));
            assertThat(result.status()).as(damaged + result.err()).isIn(0, 2);
        }
    }

    @Test
    void presetsOfFormat1KeepTheirShaders() throws IOException {
        String own = "src/test/resources/format-1/shader/own.json";
        String copy = "src/test/resources/format-1/shader/edited-built-in.json";

        assertThat(succeed("params", own)).contains("tint = #00ff80", "\"period\": 20");
        succeed("save", own, "--out", at("own.json"));
        assertThat(folder.resolve("own.json")).content().contains("\"filter\": \"linear\"");
        assertThat(succeed("params", copy)).contains("shader.ink = #ff00ff");
        assertThat(render(copy).pixels())
                .isNotEqualTo(render(copy, "--set", "shader.ink=#00ff00").pixels());
        succeed("save", copy, "--out", at("again.json"));
        assertThat(render(at("again.json")).pixels()).isEqualTo(render(copy).pixels());
    }

    @Test
    void aPresetOfFormat1KeepsItsMaterial() {
        succeed("save", "src/test/resources/format-1/shader/from-material.json", "--out", at("again.json"));
        assertThat(folder.resolve("again.json")).content().contains("shader/enemy.tres\"", "\"local_to_scene\": false");
    }
}
