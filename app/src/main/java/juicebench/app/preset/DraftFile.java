package juicebench.app.preset;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import juicebench.app.store.AppInstance;
import juicebench.app.store.Home;
import juicebench.app.store.StoredJson;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetWriter;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A draft on disk: a preset, with a few more keys that say what it was made from. */
record DraftFile(Home home, Scene scene, Path file) {
    private static final String FACTORY = "factory:";
    private static final String MATERIAL = "material:";
    static final String BASED_ON = "based_on";
    static final String BASE_CHECKSUM = "base_checksum";
    private static final String EDITED = "edited";

    static DraftFile open(Home home, Scene scene) {
        return new DraftFile(home, scene, home.draft(scene.key()));
    }

    static DraftFile parked(Home home, Scene scene, PresetRef source) {
        return new DraftFile(
                home, scene, home.parkedDraft(scene.key(), open(home, scene).spell(source)));
    }

    boolean exists() {
        return Files.exists(file);
    }

    Draft read() throws BadInputException {
        JsonFile json = JsonFile.read(file);
        Document stored =
                Catalogue.readPreset(json, PresetReader.folderOf(file)).document();
        if (!stored.scene().equals(scene)) {
            throw new BadInputException(json.at("scene") + "expected " + scene.id());
        }

        Draft draft = Draft.of(
                        source(String.valueOf(json.fields().get(BASED_ON))),
                        stored.withUnread(
                                stored.unread().withoutFields(BASED_ON, BASE_CHECKSUM, EDITED, AppInstance.SIGNATURE)))
                .refreshed();
        if (Boolean.FALSE.equals(json.fields().get(EDITED))) {
            // With no edits of its own, it follows a preset that was changed outside.
            return draft.with(draft.savedAsSeenIn(stored));
        }
        boolean overtaken = json.fields().get(BASE_CHECKSUM) instanceof String then
                && checksum(draft.source()).filter(now -> !now.equals(then)).isPresent();
        return new Draft(draft.source(), draft.saved(), draft.current(), overtaken);
    }

    void write(Draft draft, AppInstance writer) throws IOException {
        Map<String, @Nullable Object> fields = PresetWriter.fields(draft.current(), PresetReader.folderOf(file));
        if (scene.as(HasFile.class).isPresent()
                && draft.source() instanceof PresetRef.Factory
                && fields.get("values") instanceof Map<?, ?> values) {
            // What was never tuned goes on following the code, which may be edited while the app is closed.
            draft.current().params().stream()
                    .filter(param -> draft.current().get(param).equals(param.initial())
                            && !Tweens.isOn(draft.current(), param)
                            && !draft.current().unread().values().containsKey(param.key()))
                    .forEach(param -> values.remove(param.key()));
        }
        fields.put(BASED_ON, spell(draft.source()));
        checksum(draft.source())
                .ifPresent(now -> fields.put(BASE_CHECKSUM, draft.isChangedOutside() ? "overtaken" : now));
        fields.put(EDITED, draft.isEdited());
        fields.put(AppInstance.SIGNATURE, writer.signature());
        StoredJson.write(file, fields);
    }

    PresetRef source(String basedOn) {
        if (basedOn.startsWith(MATERIAL)) {
            return new PresetRef.Material(scene, file.resolveSibling(basedOn.substring(MATERIAL.length())));
        } else if (!basedOn.startsWith(FACTORY)) {
            return new PresetRef.Stored(file.resolveSibling(basedOn));
        }
        String name = basedOn.substring(FACTORY.length());
        return scene.presets().contains(name) ? new PresetRef.Factory(scene, name) : PresetRef.Factory.opening(scene);
    }

    /** Relative within the home folder, so that the folder can be moved. */
    String spell(PresetRef source) {
        if (source instanceof PresetRef.Material material) {
            return MATERIAL + material.file().toString().replace(File.separatorChar, '/');
        }
        if (!(source instanceof PresetRef.Stored stored)) {
            return FACTORY + source.name();
        }
        Path preset = stored.file();
        Path path = preset.startsWith(home.folder())
                ? requireNonNull(file.getParent()).relativize(preset)
                : preset;
        return path.toString().replace(File.separatorChar, '/');
    }

    /** None for a factory preset, or a file that cannot be read. */
    static Optional<String> checksum(PresetRef source) {
        try {
            return source instanceof PresetRef.Stored stored && Files.isRegularFile(stored.file())
                    ? Optional.of(Long.toHexString(
                            FileUtils.checksumCRC32(stored.file().toFile())))
                    : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
