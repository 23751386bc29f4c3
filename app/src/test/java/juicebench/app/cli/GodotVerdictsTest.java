package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import juicebench.scenes.ShaderTemplate;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Lexer;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.Checker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

/** We accept the shaders that real Godot accepts, and no others. */
class GodotVerdictsTest extends CommandTest {
    private static final Path RESOURCES = Path.of("src/test/resources/godot");
    private static final List<List<String>> MISTAKEN_FOR_EACH_OTHER = Stream.of(
                    "float int uint bool vec2 vec3 vec4 ivec2 mat2",
                    "+ - * / % < == && & <<",
                    "= += *=",
                    "UV COLOR TIME VERTEX SCREEN_UV FRAGCOORD TEXTURE PI",
                    "min max mix abs length dot step mod pow clamp floor fract sin smoothstep texture textureLod",
                    "0 1 2 1u 0.0 0.5 1.0 2.0 true")
            .map(words -> List.of(words.split(" ", -1)))
            .toList();

    private record Case(boolean in3, boolean in4, String code) {
        static Case of(String line) {
            String[] parts = line.substring(3).replace("\\n", "\n").split("@", -1);
            return new Case(
                    line.charAt(0) == '3',
                    line.charAt(1) == '4',
                    "shader_type canvas_item;\n" + parts[0] + "void fragment() {" + parts[1] + " }\n");
        }
    }

    static List<Case> cases() throws IOException {
        return Files.readAllLines(RESOURCES.resolve("verdicts.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(Case::of)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachRuleHoldsInBothGenerations(Case rule) {
        assertThat(fault(rule.code(), Generation.GODOT_3).isEmpty()).isEqualTo(rule.in3());
        Optional<String> fault = fault(rule.code(), Generation.GODOT_4);
        assertThat(fault.isEmpty()).as(fault.toString()).isEqualTo(rule.in4());
        fault.ifPresent(message -> assertThat(message).matches("a\\.gdshader, line [23]: .+"));
    }

    @Test
    void realGodotAgreesOnTheRulesAndOnSeededMistakes() throws Exception {
        List<String> shaders = new ArrayList<>(cases().stream().map(Case::code).toList());
        List<String> sound = new ArrayList<>(
                ShaderTemplate.all().stream().map(ShaderTemplate::source).toList());
        cases().stream()
                .filter(Case::in4)
                .map(Case::code)
                .filter(code -> !code.contains("#"))
                .forEach(sound::add);
        Random random = new Random(1);
        random.ints(1500, 0, sound.size()).forEach(index -> shaders.add(withMistake(sound.get(index), random)));
        write("game/project.godot", "config_version=5\n[rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n");
        write("game/shaders.json", new JsonMapper().writeValueAsString(shaders));
        write("game/judge.gd", Files.readString(RESOURCES.resolve("judge.gd")));

        String[] logs =
                Outside.godot(folder.resolve("game"), "--script", "judge.gd").split("@@ next", -1);

        assertThat(logs).hasSize(shaders.size() + 2);
        for (int i = 0; i < shaders.size(); i++) {
            Optional<String> ours = fault(shaders.get(i), Generation.GODOT_4);
            assertThat(ours.isPresent())
                    .as("%s%nGodot: %s%nWe: %s", shaders.get(i), logs[i + 1], ours)
                    .isEqualTo(logs[i + 1].contains("ERROR"));
        }
        assertThat(Stream.of(logs).filter(log -> log.contains("ERROR")).count()).isBetween(500L, 1400L);
    }

    @Test
    void whatGodotRefusesIsNeitherOkNorExported() throws IOException {
        String shader = write("twice.gdshader", "shader_type canvas_item;\nvoid fragment() {\n\tCOLOR.rgb *= 2;\n}\n");
        String message = "twice.gdshader, line 3: Godot has no 'vec3 *= int'; write 2.0 for 2";
        assertThat(refuse("check", shader)).contains(message);
        assertThat(refuse(godotCommand(shader))).contains(message);
        assertThat(folder.resolve("game")).doesNotExist();
    }

    private static String withMistake(String code, Random random) {
        List<Token> tokens = Lexer.tokens(code);
        List<Map.Entry<Token, String>> swaps = tokens.stream()
                .flatMap(token -> MISTAKEN_FOR_EACH_OTHER.stream()
                        .filter(words -> words.contains(token.text()))
                        .flatMap(List::stream)
                        .map(word -> Map.entry(token, word)))
                .toList();
        if (swaps.isEmpty()) {
            return code;
        }
        Map.Entry<Token, String> swap = swaps.get(random.nextInt(swaps.size()));
        return code.substring(0, swap.getKey().offset())
                + swap.getValue()
                + code.substring(swap.getKey().end());
    }

    /** By the rules alone, so that no driver makes up for a missing one. */
    private static Optional<String> fault(String code, Generation generation) {
        try {
            Checker.check(GodotShader.parse("a.gdshader", code).as(generation));
            return Optional.empty();
        } catch (ShaderException fault) {
            return Optional.of(fault.getMessage());
        }
    }
}
