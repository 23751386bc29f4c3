package juicebench.scenes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.Catalogue;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Two shaders in one material against one after the other. Each of these leans on another part of the language. */
class MergedLookTest {
    private static final int SIDE = 24;
    private static final List<String> SHADERS = List.of(
            "uniform float amount = 0.6; void fragment() { COLOR.rgb = mix(COLOR.rgb, 1.0 - COLOR.gbr, amount); }",
            "uniform float amount = 3.0; void fragment() { COLOR = texture(TEXTURE, vec2(1.0 - UV.x, UV.y)); COLOR.b = amount / 9.0; }",
            """
            vec4 tap(sampler2D picture, vec2 at) { return texture(picture, clamp(at, 0.01, 0.99)); }
            void fragment() {
                vec4 sum = vec4(0.0);
                for (int i = 0; i < 3; i++) { sum += tap(TEXTURE, UV + TEXTURE_PIXEL_SIZE * float(i)); }
                COLOR = vec4(sum.rgb / 3.0, texture(TEXTURE, UV).a);
            }""",
            """
            varying float amount;
            void vertex() { amount = UV.y; }
            void fragment() { if (fract(UV.x * 4.0) > 0.5) { discard; } COLOR.g = amount; }""",
            """
            #define STEPS 3.0
            struct Band { float low; float high; };
            const float amount[2] = {0.2, 0.9};
            float tap(float x) { Band band = Band(amount[0], amount[1]); return mix(band.low, band.high, floor(x * STEPS + 0.01) / STEPS); }
            void fragment() { COLOR.r = tap(UV.y) * (0.8 + 0.2 * sin(TIME)); }""",
            """
            void fragment() {
                ivec2 size = textureSize(TEXTURE, 0);
                COLOR = texelFetch(TEXTURE, ivec2(UV.yx * vec2(size)), 0);
            }""");

    @AutoClose
    private static final SceneFixture FIXTURE = new SceneFixture();

    @TempDir
    Path folder;

    static IntStream places() {
        return IntStream.range(0, SHADERS.size());
    }

    @ParameterizedTest
    @MethodSource("places")
    void aPairOnASheetDrawsWhatOneAfterTheOtherDrawsOnItsFrame(int first) throws Exception {
        Bitmap frame =
                Bitmap.of(SIDE, SIDE, (x, y) -> x + y < 8 ? 0 : 0xff000000 + 0xa0000 * x + 0xa00 * y + x * y % 200);
        String sheet = FIXTURE.file(Bitmap.tiled(List.of(frame, Bitmap.of(SIDE, SIDE, (x, y) -> 0xffff00ff)), 2));
        Bitmap between = alone(first, frame);
        for (int second = 0; second < SHADERS.size(); second++) {
            Document stack =
                    Stacks.of("subject: {file: '%s', grid: [2, 1], fps: 1}, stage: {size: [%d, %d]}, effects: [%s, %s]"
                            .formatted(sheet, SIDE, SIDE, effect(first), effect(second)));
            Bitmap expected = alone(second, between);

            assertThat(SceneFixture.differing(expected, frame, 8) + SceneFixture.differing(between, frame, 8))
                    .isGreaterThan(50);
            assertThat(SceneFixture.differing(FIXTURE.drawSubject(stack, 30), expected, 2))
                    .as("then " + second)
                    .isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "render_mode blend_add;|render_mode blend_mul;|it has blend_mul, and \"one\" has blend_add",
                "void light() { LIGHT = vec4(1.0); }|void light() { LIGHT = vec4(0.5); }|it has a light(), and so does",
                "void fragment() {}|varying float a[2]; void vertex() { a[0] = 1.0; } void fragment() { COLOR.r = a[0]; }|its varying a is an array"
            })
    void whatCannotBeMergedIsRefusedByNameAndTheRestPlays(String one, String two, String reason) throws IOException {
        Document stack = Stacks.of("effects: [%s, %s, 'outline']".formatted(effect("one", one), effect("two", two)));

        assertThat(new StackScene().problems(stack))
                .singleElement()
                .asString()
                .startsWith("effect \"two\" cannot be merged: " + reason);
        assertThat(PlayableStack.of(stack).effects())
                .extracting(StackedEffect::id)
                .containsExactly("one", "outline");
    }

    @Test
    void readsMultiplyAndTooManyAreRefusedBeforeADriverSeesThem() throws IOException {
        String reads =
                "void fragment() { COLOR = " + "texture(TEXTURE, UV * 0.9) + ".repeat(8) + "texture(TEXTURE, UV); }";
        List<String> effects = new ArrayList<>();
        for (String id : List.of("a", "b", "c", "d")) {
            effects.add(effect(id, reads));
        }

        assertThat(PlayableStack.of(Stacks.of("effects: " + effects.subList(0, 2)))
                        .reads())
                .isEqualTo(81);
        assertThat(new StackScene().problems(Stacks.of("effects: " + effects)))
                .last()
                .asString()
                .contains("\"d\"", "in 9 places", "move it up");
    }

    /** As the shader scene runs it, which knows nothing of merging. */
    private Bitmap alone(int place, Bitmap picture) throws IOException, BadInputException {
        String preset =
                "{format: 1, scene: 'shader', shader: %s, stage: {size: [%d, %d], texture: '%s', layout: 'texture'}}"
                        .formatted(file("alone" + place, SHADERS.get(place)), SIDE, SIDE, FIXTURE.file(picture));
        PresetReading reading = Catalogue.readPreset(new JsonFile("alone.json", preset.getBytes(UTF_8)), Path.of(""));
        assertThat(reading.remarks()).isEmpty();
        return FIXTURE.drawSubject(reading.document(), 30);
    }

    private String effect(int place) throws IOException {
        return "{type: 'shader', file: " + file("shader" + place, SHADERS.get(place)) + "}";
    }

    private String effect(String id, String code) throws IOException {
        return "{id: '" + id + "', type: 'shader', file: " + file(id, code) + "}";
    }

    private String file(String name, String code) throws IOException {
        return Json.oneLine(Files.writeString(folder.resolve(name + ".gdshader"), "shader_type canvas_item;\n" + code)
                .toString());
    }
}
