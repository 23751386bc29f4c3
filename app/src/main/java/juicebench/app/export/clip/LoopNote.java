package juicebench.app.export.clip;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import juicebench.app.preset.Spelling;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ValueLookup;

/** Says how long a loop lasts, and what was adjusted for it. */
public record LoopNote(Document asked, Cycle cycle) {
    /** For the window, with each value under its name in the sheet. */
    public String withLabels() {
        return text(param -> Spelling.label(param, asked));
    }

    /** For the command line, where the key is what the user types. */
    public String withKeys() {
        return text(param -> Spelling.label(param, asked) + " (" + param.key() + ")");
    }

    private String text(Function<Param<?>, String> name) {
        List<String> changes = asked.params().stream()
                .filter(param -> !spelled(asked, param).equals(spelled(cycle.document(), param)))
                .map(param -> name.apply(param) + " from " + spelled(asked, param) + " to "
                        + spelled(cycle.document(), param))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!cycle.document().take().equals(asked.take())) {
            changes.add("the take to " + Spelling.title(cycle.document().take().name()));
        }
        return "The loop lasts " + Clip.brief((double) cycle.ticks() / Simulation.TICKS_PER_SECOND) + " s"
                + (cycle.firstTick() > 1
                        ? ", and starts at " + Clip.brief(cycle.firstTick() * Simulation.TICK) + " s. "
                        : ". ")
                + (changes.isEmpty()
                        ? "No value had to be adjusted."
                        : "Adjusted for it: " + String.join(", ", changes) + ".");
    }

    private static <T> String spelled(ValueLookup values, Param<T> param) {
        T value = values.get(param);
        return value instanceof Number number ? Clip.brief(number.doubleValue()) : Spelling.of(param, value);
    }
}
