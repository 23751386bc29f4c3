package juicebench.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import juicebench.app.preset.Preset;
import juicebench.app.preset.Variations;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Values;
import juicebench.scenes.playback.Lineup;
import org.jspecify.annotations.Nullable;

/** Decides what the engine plays: on which take, and who stands beside the user's own values. */
final class Casting {
    // The preset's take as it was last seen, and the one that the engine was last told to start.
    private @Nullable Take presetsTake;
    private Take cued = Take.watch();
    private int cues;
    private List<Integer> gridPlaces = List.of(0);

    /** Starts a take, in place of the preset's and of whatever the user has played. */
    void cue(Take take) {
        cued = take;
        cues++;
    }

    /** The preset is about to get this take, which is already playing. With null, the next preset's starts afresh. */
    void expect(@Nullable Take take) {
        presetsTake = take;
    }

    /** {@code runnable} takes out any code that must not run. */
    Lineup cast(Preset lead, List<Values> others, UnaryOperator<Values> runnable) {
        if (!lead.take().equals(presetsTake)) {
            presetsTake = lead.take();
            cue(lead.take());
        }
        return new Lineup(
                lead.withTake(cued).withValues(runnable.apply(lead.values())).shot(),
                cues,
                others.stream().map(runnable).toList());
    }

    /** Gives each cell its place in the cast, and returns those that are not the user's own. */
    List<Values> seat(List<Variations.Cell> cells, Values own) {
        List<Values> others =
                new ArrayList<>(cells.stream().map(Variations.Cell::values).toList());
        // With every number locked, all cells are alike, and the user's own is still the one in the middle.
        int ownCell = others.size() == Variations.CELLS
                        && others.get(Variations.CELLS / 2).equals(own)
                ? Variations.CELLS / 2
                : others.indexOf(own);
        gridPlaces = IntStream.range(0, others.size())
                .mapToObj(cell -> cell == ownCell ? 0 : cell < ownCell ? cell + 1 : cell)
                .toList();
        others.remove(ownCell);
        return others;
    }

    List<Integer> gridPlaces() {
        return gridPlaces;
    }
}
