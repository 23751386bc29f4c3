package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.Token;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One small shader for each rule, against its picture from real Godot: 3.2.3 with GLES3, and 4.6.3 with the
 * Compatibility renderer, both on llvmpipe. A shader's first line has the versions and any flags. Its pictures are of a
 * Sprite at 1:1 on sprite.png, over backdrop.png, over #405060.
 */
class GodotRulesTest extends CommandTest {
    private static final Path RULES = Path.of("src/test/resources/godot/rules").toAbsolutePath();

    static List<String> pictures() {
        return Stream.of(RULES.toFile().list())
                .filter(name -> name.matches(".*\\.godot[34]\\.png"))
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void drawsWhatGodotDraws(String name) throws IOException {
        Path shader = RULES.resolve(name.replaceFirst("\\..*", ".gdshader"));
        List<String> command = new ArrayList<>(List.of(
                "render",
                shader.toString(),
                "--out",
                at("ours.png"),
                "--godot",
                name.contains("godot3") ? "3" : "4",
                "--texture",
                RULES.resolve("sprite.png").toString(),
                "--backdrop",
                RULES.resolve("backdrop.png").toString(),
                "--background",
                "#405060"));
        Stream.of(StringUtils.split(
                        StringUtils.substringAfter(Files.readAllLines(shader).get(0), ":")))
                .forEach(flag -> command.add(flag.replace("=backdrop", "=" + RULES.resolve("backdrop"))));
        Result result = run(command.toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();

        Bitmap ours = PictureFiles.read(folder.resolve("ours.png"));
        Bitmap godot = PictureFiles.read(RULES.resolve(name));
        long different = IntStream.range(0, 64 * 64)
                .filter(i -> IntStream.of(0, 8, 16, 24)
                        .anyMatch(shift -> Math.abs(((ours.pixels().get(i) >> shift) & 0xff)
                                        - ((godot.pixels().get(i) >> shift) & 0xff))
                                > 2))
                .count();
        assertThat(different).as("pixels of 4096 that are more than 2 off").isLessThanOrEqualTo(40);
    }

    /** Most faults that a person can type end in the parser, so the changes favour those that reach the driver. */
    @Test
    void aMutatedShaderGivesAPictureOrALocatedError() throws IOException {
        Random random = new Random(1);
        Files.copy(RULES.resolve("shared.gdshaderinc"), folder.resolve("shared.gdshaderinc"));
        List<String> pictures = pictures();
        int drawn = 0;
        int rounds = Integer.getInteger("mutations", 160);
        for (int round = 0; round < rounds; round++) {
            String name = pictures.get(random.nextInt(pictures.size()));
            String text = mutated(Files.readString(RULES.resolve(name.replaceFirst("\\..*", ".gdshader"))), random);
            Files.deleteIfExists(folder.resolve("out.png"));
            Result result = run(
                    "render",
                    write("mutant.gdshader", text),
                    "--out",
                    at("out.png"),
                    "--godot",
                    name.contains("godot3") ? "3" : "4",
                    "--texture",
                    RULES.resolve("sprite.png").toString());
            if (result.status() == 0) {
                assertThat(PictureFiles.read(folder.resolve("out.png")).width()).isEqualTo(64);
                drawn++;
            } else {
                assertThat(result.status()).as(text + result.err()).isEqualTo(2);
                Matcher place =
                        Pattern.compile("\\.gdshader(?:inc)?, line (\\d+): \\S").matcher(result.err());
                assertThat(place.find()).as(text + result.err()).isTrue();
                assertThat(Long.parseLong(place.group(1)))
                        .as(text + result.err())
                        .isBetween(1L, text.lines().count() + 1);
                assertThat(result.err()).doesNotContain("gd0");
            }
        }
        assertThat(drawn).isBetween(rounds / 8, rounds * 7 / 8);
    }

    private static String mutated(String text, Random random) {
        List<Token> tokens = Lexer.tokens(text);
        Token victim = tokens.get(random.nextInt(tokens.size()));
        List<Token> alike =
                tokens.stream().filter(token -> token.kind() == victim.kind()).toList();
        List<String> oddities = List.of(
                "", "(", "}", "[", "]", "{", "#", "\"", "/*", "1e38", "0", "2147483647", "-", "é", "main", "fuel");
        int lineEnd = text.indexOf('\n', victim.offset());
        return switch (random.nextInt(6)) {
            case 0, 1 ->
                text.substring(0, victim.offset())
                        + oddities.get(random.nextInt(oddities.size()))
                        + text.substring(victim.end());
            case 2 -> text.substring(0, victim.offset()) + text.substring(Math.max(victim.offset(), lineEnd));
            case 3 ->
                text.replaceFirst(
                        "void fragment\\(\\) \\{",
                        "$0 "
                                + List.of(
                                                "while (true) {}",
                                                "for (;;) { COLOR.r += UV.x; }",
                                                "fragment();",
                                                "do { COLOR.g *= 0.5; } while (UV.x < 2.0);",
                                                "return;")
                                        .get(random.nextInt(5)));
            default ->
                text.substring(0, victim.offset())
                        + alike.get(random.nextInt(alike.size())).text()
                        + text.substring(victim.end());
        };
    }
}
