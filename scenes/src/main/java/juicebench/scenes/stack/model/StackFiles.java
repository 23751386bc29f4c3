package juicebench.scenes.stack.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.shaders.godot.GodotShader;

/**
 * The shaders, the sounds and the emitters that a stack's effects name, as they were when they were read.
 *
 * @param refused those that the driver will not compile, or that may have taken the app down
 */
public record StackFiles(Map<Named, Reading> readings, Set<GodotShader> refused) implements Contents {
    public static final StackFiles NONE = new StackFiles(Map.of(), Set.of());

    private static final Map<Named, Reading> BUILT_IN = new ConcurrentHashMap<>();

    public record Named(String type, String file) {
        static Named by(Arrangement.Slot slot) {
            return new Named(slot.type(), slot.file());
        }
    }

    /** Either the effect, or why there is none. A file that {@code isMissing} is no fault of the stack's. */
    public record Reading(Optional<Effect> effect, String problem, boolean isMissing) {}

    public static StackFiles of(Document document) {
        return (StackFiles) document.contents().orElse(NONE);
    }

    /** For just these effects. What is here already is not read again. */
    public StackFiles readFor(List<Arrangement.Slot> slots, Consumer<Path> beforeReading) {
        Map<Named, Reading> all = new HashMap<>();
        for (Arrangement.Slot slot : slots) {
            Effects.find(slot.type())
                    .filter(kind -> !kind.builtInFiles().isEmpty())
                    .ifPresent(kind -> all.computeIfAbsent(
                            Named.by(slot),
                            named -> Optional.ofNullable(readings.get(named))
                                    .orElseGet(() -> read(kind, named, beforeReading))));
        }
        return new StackFiles(Map.copyOf(all), Set.of());
    }

    /** With the later reading of each file that both have. */
    public StackFiles updatedFrom(StackFiles later) {
        Map<Named, Reading> all = new HashMap<>(readings);
        all.replaceAll(later.readings::getOrDefault);
        return new StackFiles(Map.copyOf(all), refused);
    }

    /** Empty for an effect that needs no file. */
    public Optional<Reading> readingOf(Arrangement.Slot slot) {
        return Optional.ofNullable(readings.get(Named.by(slot)));
    }

    @Override
    public Contents without(Set<GodotShader> others) {
        return new StackFiles(readings, others);
    }

    private static Reading read(Effect kind, Named named, Consumer<Path> beforeReading) {
        String name = named.file().substring(named.file().indexOf(':') + 1);
        if (named.file().isEmpty()) {
            return new Reading(Optional.empty(), "it has no \"file\"", false);
        } else if (named.file().startsWith(EffectChoice.BUILT_IN)) {
            return kind.builtInFiles().contains(name)
                    ? BUILT_IN.computeIfAbsent(
                            named, unused -> new Reading(Optional.of(kind.ofBuiltIn(name)), "", false))
                    : new Reading(
                            Optional.empty(),
                            "\"file\": there is no " + Wording.quoted(named.file()) + "; expected one of "
                                    + String.join(", ", kind.builtInFiles()),
                            false);
        }
        Path file = EmitterName.of(Path.of(named.file())).file();
        beforeReading.accept(file);
        try {
            return new Reading(Optional.of(kind.ofFile(Path.of(named.file()), beforeReading)), "", false);
        } catch (BadInputException e) {
            return new Reading(Optional.empty(), String.valueOf(e.getMessage()), !Files.exists(file));
        }
    }
}
