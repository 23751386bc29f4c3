package juicebench.app.preset;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.godot.project.ShaderFiles;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.scenes.usershader.StageParams;
import juicebench.shaders.godot.ShaderException;
import org.jspecify.annotations.Nullable;

/** Makes a preset of a JSON file. It throws only when nothing can be used. */
public final class PresetReader {
    static final String SHADER = "shader";
    static final String MATERIAL = "material";
    static final String STAGE = "stage";
    static final String SHADERS = "shaders";

    private static final List<String> FIELDS =
            List.of("format", "scene", "seed", "take", "values", RecordingJson.FIELD, SHADER, MATERIAL, STAGE, SHADERS);
    // Finding the nearest key is slow enough to matter in a file of nothing but unknown ones.
    private static final int MOST_WARNINGS = 50;

    private final JsonFile json;
    private final Path folder;
    private final List<String> warnings = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final Map<String, @Nullable Object> keptFields = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> keptValues = new LinkedHashMap<>();
    private Preset preset;
    private boolean codeIsMissing;

    private PresetReader(JsonFile json, Path folder, Scene scene) {
        this.json = json;
        this.folder = folder;
        preset = Preset.defaults(scene);
    }

    public static Reading read(Path file) throws BadInputException {
        if (FileNames.hasExtension(file.toString(), ".gdshaderinc")) {
            throw new BadInputException(file + ": is an include; name a shader that includes it");
        } else if (file.toString().matches("(?is).*\\.(gdshader|shader|png|jpe?g)")) {
            throw new BadInputException(file + ": is not a preset; a preset is a .json file");
        }
        return read(JsonFile.read(file), folderOf(file));
    }

    static Reading read(JsonFile json, Path folder) throws BadInputException {
        json.requireKnownFormat();
        Object id = json.fields().get("scene");
        if (ShaderScene.ID.equalsIgnoreCase(String.valueOf(id).strip())) {
            return new PresetReader(json, folder, shaderScene(json, folder)).readFields();
        }
        String problem = id == null ? "\"scene\" is missing" : "there is no scene " + Wording.quoted(id);
        Scene scene = Catalogue.find(String.valueOf(id).strip())
                .orElseThrow(() -> new BadInputException(
                        json.at("scene") + problem + "; expected one of " + String.join(", ", Catalogue.ids())));
        return new PresetReader(json, folder, scene).readFields();
    }

    /** The defaults in a user's shader, or just the stage if it cannot be read. */
    static Reading defaultsOf(ShaderScene scene) {
        try {
            return new Reading(
                    Preset.defaults(scene).running(ShaderScene.BLANK, ShaderFiles.read(scene.file()), true),
                    List.of(),
                    List.of());
        } catch (BadInputException e) {
            return new Reading(Preset.defaults(scene), List.of(), List.of(String.valueOf(e.getMessage())));
        }
    }

    static ShaderScene shaderScene(JsonFile json, Path folder) throws BadInputException {
        return new ShaderScene(path(json.fields().get(SHADER), folder)
                .orElseThrow(() ->
                        new BadInputException(json.at(SHADER) + "\"shader\": expected the path of a shader file")));
    }

    static Optional<Path> path(@Nullable Object plain, Path folder) {
        try {
            return plain instanceof String text && !text.isBlank()
                    ? Optional.of(folder.resolve(text.replace('\\', '/')))
                    : Optional.empty();
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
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
        readCode();
        json.fields().forEach(this::readField);
        if (json.fields().containsKey(RecordingJson.FIELD)) {
            readRecording(json.fields().get(RecordingJson.FIELD));
        }
        if (json.fields().get(STAGE) instanceof Map<?, ?> stage && preset.scene() instanceof ShaderScene) {
            stage.forEach(
                    (key, plain) -> readValue(StageParams.PREFIX + key, plain, json.at(STAGE, String.valueOf(key))));
        }
        values.forEach((key, plain) -> readValue(String.valueOf(key), plain, json.at("values", String.valueOf(key))));
        return new Reading(preset.keeping(keptFields, keptValues), List.copyOf(warnings), List.copyOf(errors));
    }

    /** First of all, since the code decides which values there are. */
    private void readCode() {
        if (preset.scene() instanceof ShaderScene own) {
            Reading defaults = defaultsOf(own);
            preset = defaults.preset();
            defaults.errors().forEach(error -> errors.add(json.at(SHADER) + error));
            codeIsMissing = !errors.isEmpty();
        } else if (json.fields().containsKey(SHADERS)) {
            try {
                readCopies(json.fields().get(SHADERS));
            } catch (BadValueException | ShaderException e) {
                codeIsMissing = true;
                keptFields.put(SHADERS, json.fields().get(SHADERS));
                errors.add(json.at(SHADERS) + "\"shaders\": " + e.getMessage());
            }
        }
    }

    private void readCopies(@Nullable Object plain) throws BadValueException {
        List<String> slots =
                preset.scene().shaders().stream().map(ShaderParams::slot).toList();
        if (!(plain instanceof Map<?, ?> copies) || !slots.containsAll(copies.keySet())) {
            throw new BadValueException(
                    slots.isEmpty()
                            ? "this scene has no shader to edit"
                            : "expected the code of some of " + String.join(", ", slots) + " within { }");
        }
        for (ShaderParams original : preset.scene().shaders()) {
            if (copies.containsKey(original.slot())) {
                preset = preset.running(
                        original,
                        original.parseCopy(ShaderFiles.withPlainLineEnds(String.valueOf(copies.get(original.slot())))),
                        true);
            }
        }
    }

    /** A picture that waits for its uniform must still be found from another folder. */
    private @Nullable Object portable(@Nullable Object plain) {
        try {
            return preset.scene() instanceof ShaderScene
                            && plain instanceof String text
                            && text.matches("(?is).*\\.(png|jpe?g)(:.*)?")
                    ? StageParams.TEXTURE.write(StageParams.TEXTURE.read(text, folder), PictureParam.NO_FOLDER)
                    : plain;
        } catch (BadValueException notAPath) {
            return plain;
        }
    }

    private void readField(String key, @Nullable Object plain) {
        try {
            if (key.equals("seed")) {
                preset = preset.withSeed(Preset.parseSeed(plain));
            } else if (key.equals("take")) {
                preset = preset.withTake(Preset.findTake(preset.scene(), plain));
            } else if (key.equals(MATERIAL) && preset.scene() instanceof ShaderScene) {
                preset = preset.fromMaterial(Optional.of(path(plain, folder)
                        .orElseThrow(() -> new BadValueException("expected the path of a .tres file"))));
            } else if (!isKnown(key, plain)) {
                keptFields.put(key, plain);
                warn(
                        json.at(key),
                        key,
                        () -> preset.param(key).isPresent()
                                ? "move it inside \"values\""
                                : Wording.didYouMean(key, FIELDS));
            }
        } catch (BadValueException e) {
            keptFields.put(key, plain);
            errors.add(json.at(key) + Wording.quoted(key) + ": " + e.getMessage());
        }
    }

    private boolean isKnown(String key, @Nullable Object plain) {
        boolean own = preset.scene() instanceof ShaderScene;
        return switch (key) {
            case SHADER, MATERIAL -> own;
            case STAGE -> own && plain instanceof Map;
            case SHADERS -> !own;
            default -> FIELDS.contains(key);
        };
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

    private void readValue(String key, @Nullable Object plain, String where) {
        Optional<Param<?>> param = preset.param(key);
        try {
            if (param.isPresent()) {
                preset = preset.read(param.get(), plain, folder);
            } else {
                keptValues.put(key, portable(plain));
                if (!codeIsMissing) {
                    warn(
                            where,
                            key,
                            () -> Wording.didYouMean(
                                    key,
                                    preset.params().stream().map(Param::key).toList()));
                }
            }
        } catch (BadValueException e) {
            keptValues.put(key, plain);
            errors.add(where + Wording.quoted(key) + ": " + e.getMessage());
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
