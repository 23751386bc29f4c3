package juicebench.app.workspace.output;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import juicebench.app.export.Export;
import juicebench.app.export.ExportOrigin;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.param.BadValueException;

/**
 * A scene's last export, as the settings keep it.
 *
 * @param fingerprint of its {@link ExportOrigin}
 * @param preset the one that it was made from, as {@link #spell} has it
 * @param presetNow what that has been saved or renamed as since, or else the same
 */
public record LastExport(
        ExportOptions options, Optional<Path> place, String fingerprint, String preset, String presetNow) {
    private static final String FACTORY = "factory:";

    static LastExport of(Export export, PresetRef source, Path place) {
        return new LastExport(
                export.options(),
                Optional.of(place.toAbsolutePath()),
                export.origin().fingerprint(),
                spell(source),
                spell(source));
    }

    public static LastExport read(Map<?, ?> stored) {
        ExportOptions usual = ExportOptions.USUAL;
        try {
            return new LastExport(
                    new ExportOptions(
                            ExportFormat.named(String.valueOf(stored.get("format")))
                                    .orElse(usual.format()),
                            ExportOptions.SECONDS.read(stored.get("seconds"), Path.of("")),
                            Boolean.TRUE.equals(stored.get("loop")),
                            ExportOptions.FPS.read(stored.get("fps"), Path.of("")),
                            ExportOptions.SCALE.read(stored.get("scale"), Path.of("")),
                            Boolean.TRUE.equals(stored.get("transparent")),
                            Objects.toString(stored.get("name"), ""),
                            Objects.toString(stored.get("event"), "")),
                    Optional.ofNullable(stored.get("to")).map(path -> Path.of(path.toString())),
                    Objects.toString(stored.get("from"), ""),
                    Objects.toString(stored.get("preset"), ""),
                    Objects.toString(stored.get("preset_now"), ""));
        } catch (BadValueException | InvalidPathException noneYet) {
            return new LastExport(usual, Optional.empty(), "", "", "");
        }
    }

    Map<String, Object> write() {
        Map<String, Object> plain =
                new TreeMap<>(Map.of("from", fingerprint, "preset", preset, "preset_now", presetNow));
        plain.put("format", options.format().key());
        plain.put("seconds", options.seconds());
        plain.put("loop", options.loop());
        plain.put("fps", options.fps());
        plain.put("scale", options.scale());
        plain.put("transparent", options.transparent());
        plain.put("name", options.name());
        Optional.of(options.event()).filter(event -> !event.isEmpty()).ifPresent(event -> plain.put("event", event));
        place.ifPresent(path -> plain.put("to", path.toString()));
        return plain;
    }

    /** Giving an effect a name does not make it another. */
    LastExport afterNaming(PresetRef before, PresetRef now) {
        return presetNow.equals(spell(before)) ? new LastExport(options, place, fingerprint, preset, spell(now)) : this;
    }

    /** Tells an export of {@code source} what it was called then. */
    Export continuedBy(Export export, PresetRef source) {
        if (preset.equals(presetNow) || !presetNow.equals(spell(source))) {
            return export;
        }
        return export.after(
                preset.startsWith(FACTORY)
                        ? new PresetRef.Factory(export.document().scene(), preset.substring(FACTORY.length()))
                        : new PresetRef.Stored(Path.of(preset)));
    }

    /** Its place, unless that is gone or is the picture of another effect. In a Godot project, another gets its own folder. */
    public Optional<Path> placeFor(Export export) {
        boolean same = fingerprint.isEmpty()
                || export.origins().map(ExportOrigin::fingerprint).anyMatch(fingerprint::equals);
        return options.format() == ExportFormat.GODOT
                ? place.filter(Files::isDirectory)
                : place.filter(path -> same && Files.isDirectory(path.resolveSibling("")));
    }

    private static String spell(PresetRef source) {
        return source instanceof PresetRef.Stored stored
                ? stored.file().toString()
                : FACTORY + source.forExports().name();
    }
}
