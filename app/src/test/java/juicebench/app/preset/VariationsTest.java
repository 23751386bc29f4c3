package juicebench.app.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationsTest {
    @Property(tries = 120, seed = "5")
    void cellsAreValidIncludeTheCurrentOneAndLeaveLockedValuesAlone(@ForAll long seed) throws BadValueException {
        Random random = new Random(seed);
        Scene scene = Catalogue.SCENES.get(random.nextInt(Catalogue.SCENES.size()));
        Document preset = new PresetRef.Factory(
                        scene,
                        scene.presets().get(random.nextInt(scene.presets().size())))
                .read()
                .document();
        Set<String> locked = scene.params().stream()
                .map(Param::key)
                .filter(key -> random.nextInt(3) == 0)
                .collect(Collectors.toSet());
        Optional<Param<?>> swept = random.nextBoolean()
                ? Optional.of(scene.params().get(random.nextInt(scene.params().size())))
                : Optional.empty();

        List<Variations.Cell> cells =
                new Variations(swept, 0.05 + 0.95 * random.nextDouble(), seed, locked).around(preset);
        assertThat(cells)
                .hasSizeBetween(2, 9)
                .extracting(Variations.Cell::document)
                .contains(preset);
        for (Variations.Cell cell : cells) {
            assertThat(preset.taking(cell.changed(), cell.document())).isEqualTo(cell.document());
            for (Param<?> param : preset.differences(cell.document())) {
                assertThat(locked).doesNotContain(param.key());
                assertThat(param.info().applies()).accepts(preset);
                assertThat(param.read(cell.document().write(param, Path.of("")), Path.of("")))
                        .isEqualTo(cell.document().get(param));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "screen-shake|decay|0.4|1 2 3 4 5 6 7 8 9",
                "screen-shake|intensity|0.8|0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1",
                "screen-shake|noise.octaves|0.05|1 2 3 4 5 6 7 8 9",
                "rigid-player|controller|1|rigid kinematic kinematic_heavy plain"
            })
    void aSweepStepsEvenlyThroughTheCurrentValueWithinItsSlider(String id, String key, double reach, String expected) {
        Scene scene = Catalogue.find(id).orElseThrow();
        Param<?> param = Document.defaults(scene).param(key).orElseThrow();

        assertThat(new Variations(Optional.of(param), reach, 0, Set.of()).around(Document.defaults(scene)))
                .extracting(cell -> String.valueOf(cell.document().write(param, Path.of(""))))
                .containsExactly(expected.split(" ", -1));
    }

    @Test
    void randomCellsDifferStayWithinReachAndDoNotShiftWhenOneValueIsLocked() {
        Document preset = Document.defaults(Fixtures.LEAF_SWAY);
        List<Double> free = distortions(new Variations(Optional.empty(), 0.5, 1, Set.of()), preset);

        assertThat(free)
                .doesNotHaveDuplicates()
                .allSatisfy(value -> assertThat(value / 0.058).isBetween(0.57, 1.74));
        assertThat(free.get(4)).isEqualTo(0.058);
        assertThat(distortions(new Variations(Optional.empty(), 0.5, 1, Set.of("time_scale")), preset))
                .isEqualTo(free);
        assertThat(distortions(new Variations(Optional.empty(), 0.5, 2, Set.of()), preset))
                .isNotEqualTo(free);
    }

    private static List<Double> distortions(Variations variations, Document preset) {
        return variations.around(preset).stream()
                .map(cell -> cell.document().get(Fixtures.DISTORTION))
                .toList();
    }
}
