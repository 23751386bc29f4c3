package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;

class FlashesCommandTest extends CommandTest {
    private static final String WHITE =
            "{\"id\": \"white\", \"type\": \"flash\", \"on\": \"hit\", \"values\": {\"duration\": 0.05}}";
    private static final String RIM = "{\"id\": \"rim\", \"type\": \"outline\", \"values\": {}}";

    /** A dark square, which fills most of its stage. */
    private String stack(String effects, int ticksApart) throws IOException {
        Files.write(
                folder.resolve("square.png"),
                PictureFiles.encodePng(Bitmap.solid(0xff202030).enlarged(40)));
        String events = IntStream.range(0, 5)
                .mapToObj(i ->
                        String.format(Locale.ROOT, "{\"time\": %f, \"name\": \"hit\"}", 0.5 + i * ticksApart / 60.0))
                .collect(Collectors.joining(","));
        return write("stack.json", """
                {"format": 2, "scene": "stack", "stage": {"size": [64, 64], "backdrop": "builtin:none", "background": "#000000"},
                 "subject": {"file": "square.png"}, "effects": [%s], "events": [%s]}
                """.formatted(effects, events));
    }

    private String strobe() throws IOException {
        return write("strobe.gdshader", """
                shader_type canvas_item;
                uniform float rate = 2.0;
                uniform vec4 tint : source_color = vec4(1.0);
                uniform float unused = 0.0;
                void fragment() { COLOR = vec4(fract(TIME * rate + 0.01) < 0.5 ? tint.rgb : vec3(0.0), 1.0); }
                """);
    }

    @Test
    void aStackThatStrobesNamesItsEffectAndTheRateAtWhichItWouldNot() throws IOException {
        Result fast = run("flashes", stack(RIM + "," + WHITE, 19), "--seconds", "2.5");
        assertThat(fast.status()).as(fast.toString()).isEqualTo(3);
        assertThat(fast.out())
                .startsWith("Past WCAG 2.3.1's flash thresholds at 0.52 to ")
                .contains("Cause: white (Flash, on hit).", "hit can repeat 3 times a second, 0.34 s apart.")
                .contains("as shown at 768x768", "no certificate");

        assertThat(succeed("flashes", stack(RIM + "," + WHITE, 20))).startsWith("Within");
    }

    @Test
    void effectsThatAreTooManyOnlyTogetherAreAllNamed() throws IOException {
        String late = WHITE.replace("white", "late").replace("\"on\"", "\"delay\": 0.2, \"on\"");
        Result result = run("flashes", stack(WHITE + "," + RIM + "," + late, 24));
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).contains("Cause: white (Flash, on hit) and late (Flash, on hit).");
    }

    @Test
    void anEventMayBeTooMuchOnceOrHarmlessAtAnyRate() throws IOException {
        String blink = "{\"id\": \"hurt\", \"type\": \"blink\", \"on\": \"die\", \"values\": {}}";
        assertThat(run("flashes", stack(blink, 20), "--seconds", "0.1", "--background", "#ffffff")
                        .out())
                .contains("die is past the thresholds even once.", "hit can repeat at any rate.");
    }

    @Test
    void aShaderNamesTheValueThatMakesItFlash() throws IOException {
        String[] small = {"flashes", strobe(), "--size", "64x64", "--seconds", "2", "--set", "unused=1"};
        assertThat(succeed(small)).contains("Within", "2 general flashes");

        Result red = run(ArrayUtils.addAll(small, "--set", "rate=5", "--set", "tint=#800000"));
        assertThat(red.status()).isEqualTo(3);
        assertThat(red.out()).contains("5 red flashes", "Cause: rate at 5.");
        assertThat(run(ArrayUtils.addAll(small, "--set", "rate=5", "--scale", "2"))
                        .status())
                .as("128 by 128 is under a quarter of a field")
                .isZero();
    }

    @Test
    void anExportedGifIsPlayedRoundAndRound() throws IOException {
        String[] export = {"export", strobe(), "--size", "64x64", "--set", "rate=5", "--seconds", "0.2", "--fps", "30"};
        run(ArrayUtils.addAll(export, "--format", "gif", "--out", at("one flash.gif")));
        Result result = run("flashes", at("one flash.gif"));
        assertThat(result.status()).as(result.toString()).isEqualTo(3);
        assertThat(result.out()).contains("5 general flashes", "Cause: the GIF's frames");
        assertThat(succeed("flashes", at("one flash.gif"), "--seconds", "0.5")).startsWith("Within");
        assertThat(refuse("flashes", at("one flash.gif"), "--seed", "2")).contains("is a GIF");

        byte[] whole = Files.readAllBytes(folder.resolve("one flash.gif"));
        for (int length : new int[] {8, 20, whole.length / 2, whole.length - 9}) {
            Files.write(folder.resolve("cut.gif"), Arrays.copyOf(whole, length));
            assertThat(refuse("flashes", at("cut.gif"))).contains("cut short");
        }

        succeed(ArrayUtils.addAll(export, "--format", "apng", "--out", at("a.png")));
        assertThat(refuse("flashes", at("a.png"))).contains("animated PNG");
    }

    @Test
    void whatCannotBeCheckedNeverPasses() throws IOException {
        assertThat(refuse("flashes", strobe(), "--seconds", "0")).contains("--seconds");
        assertThat(refuse("flashes", strobe(), "--size", "4096x4096")).contains("too large");
        assertThat(refuse("flashes", at("missing.gif"))).contains("missing.gif");
        assertThat(run("flashes", strobe(), "--size", "64x64", "--seconds", "1", "--set", "rate=0")
                        .err())
                .contains("every frame was the same");
    }
}
