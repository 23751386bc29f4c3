package juicebench.app.ui;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import juicebench.app.preset.Preset;
import juicebench.app.preset.Variations;
import juicebench.app.store.Settings;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import org.apache.commons.lang3.StringUtils;

/** The settings of the Variations grid, and each scene's locks. */
final class Exploration {
    final DoubleProperty reach = new SimpleDoubleProperty(0.4);

    private final Map<Scene, Param<?>> swept = new HashMap<>();
    private final Map<Scene, Set<String>> locks = new HashMap<>();
    private final Workbench bench;
    private final Runnable onChange;
    private long shuffle;

    Exploration(Workbench bench, Runnable onChange) {
        this.bench = bench;
        this.onChange = onChange;
        reach.addListener((property, before, now) -> onChange.run());
    }

    Variations variations() {
        return new Variations(Optional.ofNullable(swept.get(scene())), reach.get(), shuffle, Set.copyOf(locks()));
    }

    List<Variations.Cell> cells() {
        return variations().around(bench.tuning().current());
    }

    /** What the grid is sweeping, if it is not random. */
    Optional<Param<?>> swept() {
        return variations().swept().filter(variations().sweepable(bench.tuning().current())::contains);
    }

    void sweep(Param<?> param) {
        swept.put(scene(), param);
        onChange.run();
    }

    void shuffle() {
        swept.remove(scene());
        shuffle++;
        onChange.run();
    }

    void adopt(Variations.Cell cell) {
        Preset adopted = bench.tuning().current();
        if (!cell.values().equals(adopted.values())) {
            // Undo brings the same grid back, with the runner-up in it.
            long before = shuffle;
            bench.tuning()
                    .editAlongWith(
                            adopted.taking(cell.changed(), cell.values()),
                            () -> shuffle = before + 1,
                            () -> shuffle = before);
        }
    }

    boolean isLocked(String key) {
        return locks().contains(key);
    }

    void setLocked(Collection<String> keys, boolean locked) {
        if (locked) {
            locks().addAll(keys);
        } else {
            locks().removeAll(keys);
        }
        bench.remember(setting(), String.join(" ", locks()));
        onChange.run();
    }

    private Set<String> locks() {
        return locks.computeIfAbsent(
                scene(),
                unused ->
                        new TreeSet<>(List.of(StringUtils.split(bench.settings().text(setting(), presentation())))));
    }

    private String presentation() {
        return scene().params().stream()
                .filter(param ->
                        scene().presentationGroups().contains(param.info().group()))
                .map(Param::key)
                .collect(joining(" "));
    }

    private String setting() {
        return Settings.locksKey(scene().key());
    }

    private Scene scene() {
        return bench.scene().get();
    }
}
