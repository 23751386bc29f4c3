package juicebench.effects.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrossFadeTest {
    private static final double TICK = 1.0 / 60;
    private static final Map<String, Double> POSES = Map.of("rest", 0.0, "up", 100.0, "down", -100.0);

    // Godot 3.2.3 stepped a state machine with these three poses. A row is: case, step, request, state, value.
    @ParameterizedTest
    @ValueSource(strings = {"rest_to_up", "up_then_rest", "down_during_fade", "down_then_rest_during_fade"})
    void matchesGodotStepByStep(String name) throws IOException {
        List<String[]> rows = Files.readAllLines(Path.of("src/test/resources/godot/cross-fade.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[0].equals(name))
                .toList();
        CrossFade<String> fade = new CrossFade<>("rest");
        assertThat(rows).hasSizeGreaterThan(20);
        for (String[] row : rows) {
            fade.step(TICK);
            if (!row[2].isEmpty()) {
                fade.request(row[2], row[2].equals("rest") ? 0.2 : 0.1);
            }
            double mix = POSES.keySet().stream()
                    .mapToDouble(pose -> fade.weight(pose) * POSES.get(pose))
                    .sum();
            assertThat(mix).as("step " + row[1]).isCloseTo(Double.parseDouble(row[4]), within(1e-3));
        }
    }

    @Property(tries = 200, seed = "1")
    void weightsSumToOneAndNeverJumpHoweverFastRequestsCome(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> poses = List.of("rest", "up", "down");
        CrossFade<String> fade = new CrossFade<>("rest");
        for (int tick = 0; tick < 200; tick++) {
            double[] before = poses.stream().mapToDouble(fade::weight).toArray();
            fade.step(TICK);
            for (int requests = random.nextInt(3); requests > 0; requests--) {
                fade.request(poses.get(random.nextInt(3)), random.nextBoolean() ? 0.1 : 0.2);
            }
            assertThat(poses.stream().mapToDouble(fade::weight).sum()).isCloseTo(1, within(1e-12));
            for (int i = 0; i < before.length; i++) {
                assertThat(fade.weight(poses.get(i))).isBetween(0.0, 1.0).isCloseTo(before[i], within(1.0 / 6 + 1e-9));
            }
        }
    }

    @Test
    void aFadeOfNoLengthCuts() {
        CrossFade<String> fade = new CrossFade<>("rest");
        fade.request("up", 0);
        assertThat(fade.weight("up")).isOne();
    }
}
