package juicebench.app.preset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.store.Home;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;

/** The factory presets and the user's own, by scene. Listing reads no preset, so a broken one hides no other. */
public record PresetLibrary(Home home) {
    /** The factory presets, and then the user's by name. */
    public List<PresetRef> list(Scene scene) throws IOException {
        List<PresetRef> presets = new ArrayList<>();
        scene.presets().forEach(name -> presets.add(new PresetRef.Factory(scene, name)));
        presets.addAll(storedIn(home.presets(scene.key())));
        return presets;
    }

    /** The user's preset wins over a factory one, so that a later release cannot take its name away. */
    public PresetRef find(Scene scene, String name) throws BadInputException, IOException {
        List<PresetRef> presets = list(scene);
        return presets.stream()
                .filter(preset -> PresetNames.same(preset.name(), name.strip()))
                .reduce((first, last) -> last)
                .orElseThrow(() -> new BadInputException(
                        scene.id() + " has no preset " + Wording.quoted(name) + "; expected one of "
                                + presets.stream().map(PresetRef::name).collect(joining(", "))));
    }

    /** The file that a preset of this name has, or would have, in the library. */
    public Path fileFor(Scene scene, String typed) throws BadInputException, IOException {
        return fileFor(scene, typed, home.presets(scene.key()));
    }

    /** The file that a preset would have under a new name. Another preset's name is refused. */
    public static Path renamed(Scene scene, Path file, String typed) throws BadInputException, IOException {
        String name = PresetNames.check(typed);
        Path holder = fileFor(scene, name, requireNonNull(file.getParent()));
        Path renamed = file.resolveSibling(name + PresetNames.EXTENSION);
        // Both, since files that were copied in can differ by case alone.
        for (Path other : List.of(holder, renamed)) {
            if (Files.exists(other) && !Files.isSameFile(other, file)) {
                throw new BadInputException(
                        "There is already a preset called " + PresetNames.of(other) + ". Choose another name.");
            }
        }
        return renamed;
    }

    private static Path fileFor(Scene scene, String typed, Path folder) throws BadInputException, IOException {
        String name = PresetNames.check(typed);
        if (scene.presets().stream().anyMatch(factory -> PresetNames.same(factory, name))) {
            throw new BadInputException(name + " is a factory preset, which cannot be replaced. Choose another name.");
        }
        return storedIn(folder).stream()
                .filter(preset -> PresetNames.same(preset.name(), name))
                .map(PresetRef.Stored::file)
                .findFirst()
                .orElse(folder.resolve(name + PresetNames.EXTENSION));
    }

    /** "Breeze copy", or "Breeze copy 2" if that is taken. */
    public String freeCopyName(Scene scene, String name) throws IOException {
        List<PresetRef> taken = list(scene);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> name + " copy" + (number == 1 ? "" : " " + number))
                .filter(candidate -> taken.stream().noneMatch(preset -> PresetNames.same(preset.name(), candidate)))
                .findFirst()
                .orElseThrow();
    }

    private static List<PresetRef.Stored> storedIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Collator collator = Collator.getInstance(Locale.ROOT);
        try (Stream<Path> files = Files.list(folder)) {
            // macOS leaves a hidden ._NAME.json beside each file on a shared drive.
            return files.filter(file -> String.valueOf(file.getFileName()).matches("(?is)[^.].*\\.json")
                            && Files.isRegularFile(file))
                    .map(file -> Map.entry(collator.getCollationKey(PresetNames.of(file)), new PresetRef.Stored(file)))
                    .sorted(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .toList();
        }
    }
}
