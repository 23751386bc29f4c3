package juicebench.scenes.preset;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.ability.Adaptation;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.document.Unread;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import org.jspecify.annotations.Nullable;

/** Makes a document of a preset file. */
public final class PresetReader {

    private static final List<String> COMMON_FIELDS =
            List.of("format", "scene", Unread.SEED, Unread.TAKE, "values", Unread.RECORDING);
    // A mistyped key may be meant for a field of any format.
    private static final List<String> FIELDS = Stream.concat(
                    COMMON_FIELDS.stream(),
                    Stream.of(
                            "shader",
                            "material",
                            "stage",
                            "file",
                            "nodes",
                            "was",
                            "subject",
                            "effects",
                            "events",
                            Unread.SHADERS))
            .toList();
    // Finding the nearest key is slow enough to matter in a file of nothing but unknown ones.
    private static final int MOST_WARNINGS = 50;

    private final JsonFile json;
    private final Path folder;
    private final PresetFormat format;
    private final List<String> warnings = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final Map<String, @Nullable Object> keptFields = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> keptValues = new LinkedHashMap<>();
    private Document document;
    private final boolean codeIsMissing;

    private PresetReader(JsonFile json, Path folder, PresetFormat format) {
        this.json = json;
        this.folder = folder;
        this.format = format;
        PresetReading code = format.readCode(json, folder);
        document = code.document();
        errors.addAll(code.errors());
        warnings.addAll(code.warnings());
        keptFields.putAll(document.unread().fields());
        keptValues.putAll(document.unread().values());
        codeIsMissing = !errors.isEmpty() && format.needsCodeForKeys();
    }

    /** It throws only when nothing can be used. */
    public static PresetReading read(JsonFile json, Path folder, Scene scene) throws BadInputException {
        return new PresetReader(json, folder, PresetFormat.of(scene)).readFields();
    }

    public static Optional<Path> path(@Nullable Object plain, Path folder) {
        try {
            return plain instanceof String text && !text.isBlank()
                    ? Optional.of(folder.resolve(text.replace('\\', '/')))
                    : Optional.empty();
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /** Where a preset's relative paths start: beside the real file, however it was reached. */
    public static Path folderOf(Path file) {
        Path real = Art.realFolder(file);
        return Objects.requireNonNullElse(real.getParent(), real);
    }

    private PresetReading readFields() throws BadInputException {
        if (!(json.fields().getOrDefault("values", Map.of()) instanceof Map<?, ?> values)) {
            throw new BadInputException(json.at("values") + "\"values\": expected keys and values within { }");
        }

        json.fields().forEach(this::readField);
        if (json.fields().containsKey(Unread.RECORDING)) {
            readRecording(json.fields().get(Unread.RECORDING));
        }
        for (String part : format.partsWithOwnField()) {
            if (json.fields().get(part) instanceof Map<?, ?> own) {
                own.forEach((name, plain) -> readValue(part + "." + name, plain, json.at(part, String.valueOf(name))));
            }
        }
        values.forEach((key, plain) -> readValue(String.valueOf(key), plain, json.at("values", String.valueOf(key))));
        document = Adaptation.honouring(
                values.keySet().stream().map(String::valueOf).collect(Collectors.toSet()), document);
        return new PresetReading(
                document.withUnread(new Unread(keptFields, keptValues)), List.copyOf(warnings), List.copyOf(errors));
    }

    private void readField(String key, @Nullable Object plain) {
        try {
            Optional<Document> own = format.readField(document, key, plain, folder);
            if (own.isPresent()) {
                document = own.get();
            } else if (key.equals(Unread.SEED)) {
                document = document.withSeed(parseSeed(plain));
            } else if (key.equals(Unread.TAKE)) {
                document = document.withTake(findTake(document.scene(), plain));
            } else if (!COMMON_FIELDS.contains(key)
                    && !(format.partsWithOwnField().contains(key) && plain instanceof Map)) {
                keptFields.put(key, plain);
                warn(
                        json.at(key),
                        key,
                        () -> document.param(key).isPresent()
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
            document =
                    document.withTake(RecordingJson.read(plain, document.take()).take());
        } catch (RecordingJson.Fault e) {
            keptFields.put(Unread.RECORDING, plain);
            errors.add(json.at(e.path) + e.getMessage());
        }
    }

    private void readValue(String key, @Nullable Object plain, String where) {
        document = Tweens.startFor(document, key);
        Optional<Param<?>> param = document.param(key);
        try {
            if (param.isPresent()) {
                document = document.read(param.get(), plain, folder);
            } else {
                keptValues.put(key, format.toKeep(plain, folder));
                if (!codeIsMissing) {
                    warn(
                            where,
                            key,
                            () -> Wording.didYouMean(
                                    key,
                                    document.params().stream().map(Param::key).toList()));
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

    /** Reads a seed, from a file or as typed. */
    public static long parseSeed(@Nullable Object plain) throws BadValueException {
        try {
            return new BigDecimal(String.valueOf(plain).strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BadValueException(
                    "expected a whole number of up to 18 digits, but found " + Wording.quoted(plain));
        }
    }

    public static Take findTake(Scene scene, @Nullable Object name) throws BadValueException {
        return scene.take(String.valueOf(name).strip())
                .orElseThrow(() -> new BadValueException("expected one of "
                        + scene.takes().stream().map(Take::name).collect(joining(", ")) + ", but found "
                        + Wording.quoted(name)));
    }
}
