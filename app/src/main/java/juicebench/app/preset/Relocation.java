package juicebench.app.preset;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import juicebench.app.shader.MyFiles;
import juicebench.app.store.Home;
import juicebench.app.store.Moves;
import juicebench.app.store.Settings;
import juicebench.app.store.StoredJson;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Carries what the library holds for a shader over to its new path, and mends the paths inside those files. Each is
 * written anew before the old one goes, and none is replaced.
 *
 * @param from the file or the folder that is gone
 * @param to what it has become
 */
record Relocation(Home home, Path from, Path to) {

    /** From the highest folder that has gone with the file, so that its pictures and includes come along. */
    static Relocation between(Home home, Path gone, Path found) {
        Path goneFolder = gone.getParent();
        Path foundFolder = found.getParent();
        return goneFolder != null
                        && foundFolder != null
                        && !Files.exists(goneFolder)
                        && Objects.equals(gone.getFileName(), found.getFileName())
                ? between(home, goneFolder, foundFolder)
                : new Relocation(home, gone, found);
    }

    Path apply(Path file) {
        return file.startsWith(from) ? to.resolve(from.relativize(file)) : file;
    }

    void carry(HasFile gone, HasFile found, Settings settings) throws IOException {
        // A draft knows its preset by path and checksum, and both change.
        Map<PresetRef, PresetRef> presets = new HashMap<>();
        Map<String, String> sums = new HashMap<>();
        for (PresetRef preset : new PresetLibrary(home).list(gone)) {
            if (preset instanceof PresetRef.Stored stored) {
                Optional<String> before = DraftFile.checksum(stored);
                Path place = FileNames.numbered(
                        home.presets(found.key()).resolve(stored.file().getFileName()), Files::exists);
                carryFile(stored.file(), place, fields -> {});
                presets.put(stored, new PresetRef.Stored(place));
                before.ifPresent(
                        old -> DraftFile.checksum(new PresetRef.Stored(place)).ifPresent(now -> sums.put(old, now)));
            }
        }
        Path parked = home.drafts().resolve(gone.key());
        carryDraft(DraftFile.open(home, gone), source -> DraftFile.open(home, found), presets, sums);
        for (String name : FileNames.in(parked)) {
            carryDraft(
                    new DraftFile(home, gone, parked.resolve(name)),
                    source -> DraftFile.parked(home, found, source),
                    presets,
                    sums);
        }
        carryFile(home.lastTake(gone.key()), home.lastTake(found.key()), fields -> {});
        carryFile(home.pin(gone.key()), home.pin(found.key()), fields -> {});
        moveIfFree(home.runningMark(gone.key()), home.runningMark(found.key()));
        carryCode(gone.file(), found.file());
        carrySettings(gone, found, settings);
        // Only if they are empty.
        Stream.of(parked, home.presets(gone.key()))
                .forEach(folder -> folder.toFile().delete());
    }

    private void carryDraft(
            DraftFile draft,
            Function<PresetRef, DraftFile> next,
            Map<PresetRef, PresetRef> presets,
            Map<String, String> sums)
            throws IOException {
        Optional<JsonFile> json = readable(draft.file());
        if (json.isEmpty()) {
            return;
        }
        PresetRef old = draft.source(String.valueOf(json.get().fields().get(DraftFile.BASED_ON)));
        PresetRef source = presets.getOrDefault(old, moved(old));
        DraftFile place = next.apply(source);
        carryFile(draft.file(), place.file(), fields -> {
            fields.put(DraftFile.BASED_ON, place.spell(source));
            fields.computeIfPresent(
                    DraftFile.BASE_CHECKSUM, (key, sum) -> sums.getOrDefault(sum.toString(), sum.toString()));
        });
    }

    private PresetRef moved(PresetRef source) {
        if (source instanceof PresetRef.Material material) {
            return new PresetRef.Material(material.scene(), apply(material.file()));
        }
        return source instanceof PresetRef.Stored stored ? new PresetRef.Stored(apply(stored.file())) : source;
    }

    /** As plain data, so that all of it is kept, whatever the shader's code now makes of it. */
    private void carryFile(Path old, Path place, Consumer<Map<String, @Nullable Object>> mend) throws IOException {
        Optional<JsonFile> json = readable(old);
        if (json.isEmpty() || Files.exists(place)) {
            moveIfFree(old, place);
            return;
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(json.get().fields());
        for (String key : Catalogue.FIELDS_WITH_PATHS) {
            fields.computeIfPresent(key, (unused, plain) -> respelled(plain, PresetReader.folderOf(old)));
        }
        mend.accept(fields);
        StoredJson.write(place, fields);
        Files.delete(old);
    }

    /** The old file and the new lie equally deep in the library, so a relative path means the same in both. */
    private @Nullable Object respelled(@Nullable Object plain, Path folder) {
        if (plain instanceof Map<?, ?> fields) {
            Map<Object, @Nullable Object> mended = new LinkedHashMap<>();
            fields.forEach((key, value) -> mended.put(key, respelled(value, folder)));
            return mended;
        }
        Optional<Path> path = PresetReader.path(plain, folder).map(Path::normalize);
        if (path.isPresent()) {
            return path.get().startsWith(from) ? PictureParam.spell(apply(path.get()), folder) : plain;
        }
        // Windows takes no colon in a path, and a sampler's flags follow one.
        return plain instanceof String text && text.contains(":")
                ? respelled(StringUtils.substringBeforeLast(text, ":"), folder) + ":"
                        + StringUtils.substringAfterLast(text, ":")
                : plain;
    }

    /** The unsaved code of the file, and of the includes that have moved with it. */
    private void carryCode(Path gone, Path found) throws IOException {
        moveIfFree(home.unsavedCode(gone.toString()), home.unsavedCode(found.toString()));
        if (Files.isDirectory(to)) {
            try (Stream<Path> files = Files.walk(to)) {
                for (Path include : files.filter(file -> FileNames.hasExtension(file.toString(), ".gdshaderinc"))
                        .toList()) {
                    moveIfFree(
                            home.unsavedCode(
                                    from.resolve(to.relativize(include)).toString()),
                            home.unsavedCode(include.toString()));
                }
            } catch (UncheckedIOException unreadable) {
                throw unreadable.getCause();
            }
        }
    }

    private void carrySettings(HasFile gone, HasFile found, Settings settings) {
        new MyFiles(home, settings).replace(gone, found);
        settings.rename(Settings.locksKey(gone.key()), Settings.locksKey(found.key()));
        String exportKey = Settings.lastExportKey(found.key());
        settings.rename(Settings.lastExportKey(gone.key()), exportKey);
        Map<Object, Object> export = new LinkedHashMap<>(settings.fields(exportKey));
        PresetReader.path(export.get("to"), home.folder()).ifPresent(place -> {
            export.put("to", apply(place).toString());
            settings.set(exportKey, export);
        });
    }

    private static void moveIfFree(Path old, Path place) throws IOException {
        if (Files.exists(old) && !Files.exists(place)) {
            Files.createDirectories(requireNonNull(place.getParent()));
            Moves.move(old, place);
        }
    }

    private static Optional<JsonFile> readable(Path file) {
        try {
            JsonFile json = JsonFile.read(file);
            json.requireKnownFormat();
            return Optional.of(json);
        } catch (BadInputException unusable) {
            return Optional.empty();
        }
    }
}
