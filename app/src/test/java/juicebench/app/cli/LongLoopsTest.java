package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A loop is drawn to its end, or refused at its line. */
class LongLoopsTest extends CommandTest {
    private static final String COUNTING = """
            shader_type canvas_item;
            %s
            varying float counted;
            float count(int rounds, float step) {
                float sum = 0.0;
                for (int i = 0; i < rounds; i++) { sum += step; }
                return sum / float(rounds);
            }
            void vertex() { counted = count(%s, 1.0 + UV.x * 1e-9); }
            void fragment() {
                float whole = counted * count(%s, 1.0 + UV.x * 1e-9);
                if (whole < 0.5) { discard; }
                COLOR = vec4(vec3(whole), 1.0);
            }
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|1|90000",
                "''|90000|1",
                "''|VERTEX_ID == 2 ? 90000 : 1|1",
                "''|1|ivec2(FRAGCOORD.xy) == ivec2(13, 2) ? 90000 : 1",
                "render_mode blend_sub;|1|90000",
                "render_mode blend_mul;|1|90000",
                "render_mode blend_add;|1|90000"
            })
    void aLoopPastTheLimitIsRefusedWhereverItRuns(String mode, String inVertex, String inFragment) throws IOException {
        String shader = write("long.gdshader", COUNTING.formatted(mode, inVertex, inFragment));
        for (String[] command : List.of(
                new String[] {"render", "--out", at("out.png")},
                new String[] {"export", "--format", "sheet", "--seconds", "0.1", "--out", at("out.png")})) {
            assertThat(refuse(ArrayUtils.addAll(command, shader, "--texture", sprite())))
                    .contains("long.gdshader, line 6: ", "65000 times");
            assertThat(folder.resolve("out.png")).doesNotExist();
        }
    }

    /** A short loop is not counted, unless it only looks short. */
    @ParameterizedTest
    @ValueSource(strings = {"i = n < 90000.0 ? 0 : i;", "if (n < 90000.0) { i--; }", "rewind(i, n);"})
    void aShortLoopThatRewindsItsCounterIsCounted(String rewinding) throws IOException {
        String shader = write("short.gdshader", """
                shader_type canvas_item;
                void rewind(inout int i, float n) { i = n < 90000.0 ? 0 : i; }
                void fragment() {
                    float n = 0.0;
                    for (int i = 0; i < 4; i++) { n += 1.0 + UV.x * 1e-9; %s }
                    COLOR = vec4(vec3(n / 90000.0), 1.0);
                }""".formatted(rewinding));
        assertThat(refuse("render", shader, "--texture", sprite(), "--out", at("out.png")))
                .contains("short.gdshader, line 5: ");
    }

    @Test
    void shortLoopsInALongOneAreDrawnToTheirEnd() throws IOException {
        String shader = write("inner.gdshader", """
                shader_type canvas_item;
                void fragment() {
                    float n = 0.0;
                    for (int i = 0; i < 20000; i++) { for (int k = 0; k < 16; k++) { n += 1.0 + sin(UV.x + n) * 1e-9; } }
                    COLOR = vec4(vec3(n / 320000.0), 1.0);
                }""");
        assertThat(render(shader, "--texture", sprite()).pixel(1, 1)).isEqualTo(0xffffffff);
    }

    @Test
    void nestedLoopsCountTogether() throws IOException {
        String shader = write("nested.gdshader", """
                shader_type canvas_item;
                void fragment() {
                    float n = 0.0;
                    for (int i = 0; i < 300; i++) { for (int k = 0; k < 300; k++) { n += 1.0 + UV.x * 1e-9; } }
                    COLOR = vec4(vec3(n / 90000.0), 1.0);
                }""");
        assertThat(refuse("render", shader, "--texture", sprite(), "--out", at("out.png")))
                .contains("nested.gdshader, line 4: ");
    }

    @Test
    void aLoopWithinTheLimitIsDrawnToItsEnd() throws IOException {
        Bitmap drawn = render(write("long.gdshader", COUNTING.formatted("", "60000", "60000")), "--texture", sprite());
        assertThat(drawn.pixels()).isEqualTo(Bitmap.of(16, 16, (x, y) -> -1).pixels());
    }

    private String sprite() throws IOException {
        return Files.write(
                        folder.resolve("sprite.png"), PictureFiles.encodePng(Bitmap.of(16, 16, (x, y) -> 0xff204060)))
                .toString();
    }
}
