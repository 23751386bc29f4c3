package juicebench.app.workspace.tool;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import juicebench.app.preset.Variations;
import juicebench.app.store.Settings;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Param;
import org.apache.commons.lang3.StringUtils;

/** The Variations grid: how it varies, each scene's locks, and the cells that come of those. */
public final class VariationGrid {
    public final Settable<Boolean> on;
    public final Settable<Double> reach = new Settable<>(0.4);

    private final Map<Scene, Param<?>> swept = new HashMap<>();
    private final Map<Scene, Set<String>> locks = new HashMap<>();
    private final Trigger choices = new Trigger();
    private final OpenDocuments documents;
    private final Preferences preferences;
    private final Watched<List<Variations.Cell>> cells;
    private long shuffle;

    public VariationGrid(Settable<Tool> tool, OpenDocuments documents, Preferences preferences) {
        this.documents = documents;
        this.preferences = preferences;
        reach.listen(choices::fire);
        cells = Watched.of(
                () -> tool.get() == Tool.VARIATIONS ? variations().around(documents.current()) : List.of(),
                tool,
                documents.edits(),
                choices);
        on = Tool.VARIATIONS.switchOf(tool);
    }

    /** In reading order. There are none while the grid is closed. */
    public Watched<List<Variations.Cell>> cells() {
        return cells;
    }

    /** Fires when the reach, the locks or what is swept change. */
    public Signal choices() {
        return choices;
    }

    /** Which cell has the user's own values. */
    public int ownCell() {
        List<Document> all = cells.get().stream().map(Variations.Cell::document).toList();
        int middle = Variations.CELLS / 2;
        // With every number locked, all cells are alike, and the user's own is still the one in the middle.
        return all.size() == Variations.CELLS && all.get(middle).equals(documents.current())
                ? middle
                : Math.max(0, all.indexOf(documents.current()));
    }

    /** The documents of all other cells, in their order. */
    public List<Document> others() {
        int own = ownCell();
        return IntStream.range(0, cells.get().size())
                .filter(cell -> cell != own)
                .mapToObj(cell -> cells.get().get(cell).document())
                .toList();
    }

    /** For each cell, its place in the lineup, where the user's own leads. */
    public List<Integer> places() {
        int own = ownCell();
        return IntStream.range(0, cells.get().size())
                .mapToObj(cell -> cell == own ? 0 : cell < own ? cell + 1 : cell)
                .toList();
    }

    public List<Param<?>> sweepable() {
        return variations().sweepable(documents.current());
    }

    /** What the grid is sweeping, if it is not random. */
    public Optional<Param<?>> swept() {
        return variations().swept().filter(param -> sweepable().contains(param));
    }

    public void sweep(Param<?> param) {
        swept.put(scene(), param);
        choices.fire();
        on.set(true);
    }

    public void shuffle() {
        swept.remove(scene());
        shuffle++;
        choices.fire();
        on.set(true);
    }

    public void adopt(Variations.Cell cell) {
        Document current = documents.current();
        if (!cell.document().equals(current)) {
            // Undo brings the same grid back, with the runner-up in it.
            long before = shuffle;
            documents
                    .history()
                    .editAlongWith(
                            current.taking(cell.changed(), cell.document()),
                            () -> shuffle = before + 1,
                            () -> shuffle = before);
        }
    }

    /** Whether the grid is open, and would change this parameter. */
    public boolean canLock(String key) {
        return on.get()
                && documents.current().param(key).filter(Variations::varies).isPresent();
    }

    public boolean isLocked(String key) {
        return locks().contains(key);
    }

    public void setLocked(Collection<String> keys, boolean locked) {
        if (locked) {
            locks().addAll(keys);
        } else {
            locks().removeAll(keys);
        }
        preferences.remember(setting(), String.join(" ", locks()));
        choices.fire();
    }

    private Variations variations() {
        return new Variations(Optional.ofNullable(swept.get(scene())), reach.get(), shuffle, Set.copyOf(locks()));
    }

    private Set<String> locks() {
        return locks.computeIfAbsent(
                scene(),
                unused -> new TreeSet<>(
                        List.of(StringUtils.split(preferences.settings().text(setting(), lockedAtFirst())))));
    }

    private String lockedAtFirst() {
        return scene().params().stream()
                .filter(param -> param.info().onlyPresents())
                .map(Param::key)
                .collect(joining(" "));
    }

    private String setting() {
        return Settings.locksKey(scene().key());
    }

    private Scene scene() {
        return documents.scene().get();
    }
}
