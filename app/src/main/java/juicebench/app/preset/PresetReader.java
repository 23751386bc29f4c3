package juicebench.app.preset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import juicebench.app.store.BadInputException;
import juicebench.app.store.JsonFile;
import juicebench.app.store.Wording;
import juicebench.scenes.Catalogue;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import org.jspecify.annotations.Nullable;

/** Makes a preset of a JSON file. It throws only when nothing can be used. */
public final class PresetReader {
    private static final List<String> FIELDS =
            List.of("format", "scene", "seed", "take", "values", RecordingJson.FIELD);
    // Finding the nearest key is slow enough to matter in a file of nothing but unknown ones.
    private static final int MOST_WARNINGS = 50;

    private final JsonFile json;
    private final Path folder;
    private final List<String> warnings = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final Map<String, @Nullable Object> keptFields = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> keptValues = new LinkedHashMap<>();
    private Preset preset;

    private PresetReader(JsonFile json, Path folder, DemoScene scene) {
        this.json = json;
        this.folder = folder;
        preset = Preset.defaults(scene);
    }

    public static Reading read(Path file) throws BadInputException {
        if (file.toString().matches("(?is).*\\.(gdshader|shader|png|jpe?g)")) {
            throw new BadInputException(file + ": is not a preset; a preset is a .json file");
        }
        return read(JsonFile.read(file), folderOf(file));
    }

    static Reading read(JsonFile json, Path folder) throws BadInputException {
        json.requireKnownFormat();
        Object id = json.fields().get("scene");
        String problem = id == null ? "\"scene\" is missing" : "there is no scene " + Wording.quoted(id);
        DemoScene scene = Catalogue.find(String.valueOf(id).strip())
                .orElseThrow(() -> new BadInputException(
                        json.at("scene") + problem + "; expected one of " + String.join(", ", Catalogue.ids())));
        return new PresetReader(json, folder, scene).readFields();
    }

    /** Where a preset's relative paths start: beside the real file, however it was reached. */
    static Path folderOf(Path file) {
        Path real = Art.realFolder(file);
        return Objects.requireNonNullElse(real.getParent(), real);
    }

    private Reading readFields() throws BadInputException {
        if (!(json.fields().getOrDefault("values", Map.of()) instanceof Map<?, ?> values)) {
            throw new BadInputException(json.at("values") + "\"values\": expected keys and values within { }");
        }
        json.fields().forEach(this::readField);
        if (json.fields().containsKey(RecordingJson.FIELD)) {
            readRecording(json.fields().get(RecordingJson.FIELD));
        }
        values.forEach((key, plain) -> readValue(String.valueOf(key), plain));
        return new Reading(preset.keeping(keptFields, keptValues), List.copyOf(warnings), List.copyOf(errors));
    }

    private void readField(String key, @Nullable Object plain) {
        try {
            if (key.equals("seed")) {
                preset = preset.withSeed(Preset.parseSeed(plain));
            } else if (key.equals("take")) {
                preset = preset.withTake(Preset.findTake(preset.scene(), plain));
            } else if (!FIELDS.contains(key)) {
                keptFields.put(key, plain);
                warn(
                        json.at(key),
                        key,
                        () -> preset.scene().param(key).isPresent()
                                ? "move it inside \"values\""
                                : Wording.didYouMean(key, FIELDS));
            }
        } catch (BadValueException e) {
            keptFields.put(key, plain);
            errors.add(json.at(key) + Wording.quoted(key) + ": " + e.getMessage());
        }
    }

    /** After the other fields, since the take leads into it. */
    private void readRecording(@Nullable Object plain) {
        try {
            preset = preset.withTake(RecordingJson.read(plain, preset.take()).take());
        } catch (RecordingJson.Fault e) {
            keptFields.put(RecordingJson.FIELD, plain);
            errors.add(json.at(e.path) + e.getMessage());
        }
    }

    private void readValue(String key, @Nullable Object plain) {
        Optional<Param<?>> param = preset.scene().param(key);
        try {
            if (param.isPresent()) {
                preset = preset.read(param.get(), plain, folder);
            } else {
                keptValues.put(key, plain);
                warn(
                        json.at("values", key),
                        key,
                        () -> Wording.didYouMean(
                                key,
                                preset.scene().params().stream().map(Param::key).toList()));
            }
        } catch (BadValueException e) {
            keptValues.put(key, plain);
            errors.add(json.at("values", key) + Wording.quoted(key) + ": " + e.getMessage());
        }
    }

    private void warn(String where, String key, Supplier<String> advice) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(where + "unknown key " + Wording.quoted(key) + " is ignored; " + advice.get());
        } else if (warnings.size() == MOST_WARNINGS) {
            warnings.add(where + "more unknown keys follow");
        }
    }
}
