package juicebench.app.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.Checksums;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What an export is made from, apart from its tuning: a scene, and the material, preset, pictures and shader that tell
 * one effect from another.
 *
 * @param sources by their role, in the order in which they lend a folder their name. Each is a file or a built-in name.
 */
public record ExportOrigin(String scene, Map<String, Source> sources) {
    private static final String PRESET = "preset";
    private static final String SHADER = "shader";

    /** {@code name} is for people. With no {@code file} it is built in. */
    public record Source(String name, Optional<Path> file) {
        static Source of(Path file) {
            return new Source(
                    FilenameUtils.getBaseName(String.valueOf(file.getFileName())), Optional.of(Art.realFolder(file)));
        }

        static Source of(PresetRef preset) {
            if (!(preset instanceof PresetRef.Stored stored)) {
                return new Source(preset.forExports().name(), Optional.empty());
            }
            // The library's folder for a shader is renamed when the shader moves, and its presets stay the same.
            Path folder = requireNonNull(stored.file().getParent());
            return of(
                    Catalogue.isKeyOfFile(String.valueOf(folder.getFileName()))
                            ? folder.resolveSibling(stored.file().getFileName())
                            : stored.file());
        }

        /**
         * A file gets two sums: of its path from the export, which outlasts a move of the whole game, and of its full
         * path, which outlasts a move of the export. Sums, since a game's files are shared and its author's paths are not.
         */
        private List<String> seenFrom(Path folder) {
            return file.map(path -> List.of(name, Checksums.of(PictureParam.spell(path, folder)), fingerprint()))
                    .orElse(List.of(name));
        }

        private String fingerprint() {
            return Checksums.of(file.map(Path::toString).orElse(name));
        }

        private boolean isRecordedAs(@Nullable Object recorded, Path folder) {
            List<String> own = seenFrom(folder);
            return recorded instanceof List<?> other
                    && other.size() == own.size()
                    && (other.equals(own)
                            || IntStream.range(1, own.size())
                                    .anyMatch(i -> own.get(i).equals(other.get(i))));
        }
    }

    public static ExportOrigin of(PresetRef source, Document preset) {
        Map<String, Source> sources = new LinkedHashMap<>();
        preset.material().ifPresent(file -> sources.put("material", Source.of(file)));
        if (source instanceof PresetRef.Stored) {
            sources.put(PRESET, Source.of(source));
        }
        for (PictureParam picture :
                preset.scene().as(HasOwnArt.class).map(HasOwnArt::subjects).orElse(List.of())) {
            Art art = preset.get(picture);
            if (!art.equals(picture.initial())) {
                sources.put(
                        picture.key(),
                        art instanceof Art.Own own ? Source.of(own.path()) : new Source(art.name(), Optional.empty()));
            }
        }
        sources.putIfAbsent(PRESET, Source.of(source));
        preset.scene().as(HasFile.class).ifPresent(own -> sources.put(SHADER, Source.of(own.file())));
        return new ExportOrigin(preset.scene().id(), sources);
    }

    /** The same effect, as it was while its preset was this one. */
    public ExportOrigin under(PresetRef preset) {
        Map<String, Source> other = new LinkedHashMap<>(sources);
        other.put(PRESET, Source.of(preset));
        return new ExportOrigin(scene, other);
    }

    /** Short, and the same wherever the export lies. */
    public String fingerprint() {
        return Checksums.of(scene
                + new TreeMap<>(sources)
                        .entrySet().stream()
                                .map(source ->
                                        source.getKey() + source.getValue().fingerprint())
                                .collect(joining()));
    }

    List<Path> files() {
        return sources.values().stream()
                .flatMap(source -> source.file().stream())
                .toList();
    }

    /** As the record of an export in this folder keeps it. */
    Map<String, Object> write(Path folder) {
        Map<String, Object> plain = new TreeMap<>(Map.of("scene", scene));
        sources.forEach((role, source) -> plain.put(role, source.seenFrom(folder)));
        return plain;
    }

    boolean isRecordedAs(Map<?, ?> recorded, Path folder) {
        return scene.equals(recorded.get("scene"))
                && recorded.size() == sources.size() + 1
                && differingFrom(recorded, folder).findAny().isEmpty();
    }

    /** A name for a folder of its own, beside that of another export: by what sets it apart from that one. */
    String nameBeside(Map<?, ?> recorded, Path folder) {
        String role = differingFrom(recorded, folder)
                .findFirst()
                .orElse(sources.keySet().iterator().next());
        return nameOf(role, requireNonNull(sources.get(role)));
    }

    /** As in: leaf-sway (oak, Breeze) */
    static String describe(Map<?, ?> recorded) {
        return recorded.get("scene")
                + recorded.values().stream()
                        .flatMap(source -> source instanceof List<?> fields
                                ? fields.stream().limit(1)
                                : Stream.empty())
                        .map(String::valueOf)
                        .collect(joining(", ", " (", ")"));
    }

    private Stream<String> differingFrom(Map<?, ?> recorded, Path folder) {
        return sources.entrySet().stream()
                .filter(source -> !source.getValue().isRecordedAs(recorded.get(source.getKey()), folder))
                .map(Map.Entry::getKey);
    }

    /** The usual folder already has the shader's name, and a factory preset's name alone says too little. */
    private String nameOf(String role, Source source) {
        Source shader = sources.get(SHADER);
        if (role.equals(PRESET) && source.file().isEmpty()) {
            return shader == null ? scene + " " + source.name() : nameOf(SHADER, shader);
        }
        return role.equals(SHADER)
                ? source.file()
                                .map(Path::getParent)
                                .map(Path::getFileName)
                                .map(parent -> parent + " ")
                                .orElse("")
                        + source.name()
                : source.name();
    }
}
