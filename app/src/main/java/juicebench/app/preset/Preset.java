package juicebench.app.preset;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.scenes.playback.Shot;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/**
 * A scene's tuning.
 *
 * @param values one for every parameter
 * @param material the ShaderMaterial that it was opened from, which tells it from others of the same shader
 * @param keptFields what the file had beside "values" that could not be used; it is written back as it was
 * @param keptValues the same, for what was inside "values"
 */
public record Preset(
        Scene scene,
        long seed,
        Take take,
        Values values,
        Optional<Path> material,
        Map<String, @Nullable Object> keptFields,
        Map<String, @Nullable Object> keptValues) {
    public static Preset defaults(Scene scene) {
        return new Preset(
                scene,
                Shot.DEFAULT_SEED,
                scene.takes().get(0),
                Values.defaults(scene.params()),
                Optional.empty(),
                Map.of(),
                Map.of());
    }

    public <T> Preset with(Param<T> param, T value) {
        return new Preset(
                scene, seed, take, values.with(param, value), material, keptFields, without(keptValues, param.key()));
    }

    public <T> Preset read(Param<T> param, @Nullable Object plain, Path folder) throws BadValueException {
        return with(param, param.read(plain, folder));
    }

    /** The same tuning, for another file with the same code. */
    public Preset movedTo(ShaderScene other) {
        return new Preset(other, seed, take, values, material, keptFields, keptValues);
    }

    Preset fromMaterial(Optional<Path> file) {
        return new Preset(scene, seed, take, values, file.map(Art::realFolder), keptFields, keptValues);
    }

    /** The keys whose stored values could not be read, so that defaults stand in for them. */
    public List<String> unreadKeys() {
        Set<String> known = params().stream().map(Param::key).collect(toSet());
        return Stream.concat(
                        Stream.of("seed", "take", RecordingJson.FIELD, PresetReader.SHADERS)
                                .filter(keptFields::containsKey),
                        keptValues.keySet().stream().filter(known::contains))
                .toList();
    }

    public Preset withSeed(long other) {
        return new Preset(scene, other, take, values, material, without(keptFields, "seed"), keptValues);
    }

    public Preset withTake(Take other) {
        return new Preset(
                scene,
                seed,
                other,
                values,
                material,
                without(without(keptFields, "take"), RecordingJson.FIELD),
                keptValues);
    }

    /** With the take's setup taken into the values, so that later changes win over it. */
    public Preset staged() {
        return withValues(values.with(take.setup()));
    }

    /** On another take. Only if that has another lead-in does its setup change any value. */
    public Preset playing(Take other) {
        return Recording.builtInOf(other).equals(Recording.builtInOf(take)) ? withTake(other) : demonstrating(other);
    }

    /** With these parameters as {@code other} has them. */
    public Preset taking(List<Param<?>> params, Values other) {
        Preset result = this;
        for (Param<?> param : params) {
            result = result.taking(param, other);
        }
        return result;
    }

    private <T> Preset taking(Param<T> param, Values other) {
        return with(param, other.get(param));
    }

    /** The parameters whose value is another in {@code other}. */
    public List<Param<?>> differences(Values other) {
        return params().stream()
                .filter(param -> !values.get(param).equals(other.get(param)))
                .toList();
    }

    public Preset withValues(Values other) {
        return new Preset(scene, seed, take, other, material, keptFields, keptValues);
    }

    /** Ready to show a take from its start: what another take had set up goes back to its default first. */
    public Preset demonstrating(Take other) {
        Preset cleared = this;
        for (Param<?> param : scene.params()) {
            cleared = cleared.withoutSetup(param);
        }
        Values setUp = cleared.values.with(Recording.builtInOf(other).setup());
        return cleared.withTake(other).withValues(setUp);
    }

    private <T> Preset withoutSetup(Param<T> param) {
        T value = values.get(param);
        boolean setUp = !value.equals(param.initial())
                && scene.takes().stream()
                        .anyMatch(each -> each.setup().get(param).equals(value));
        return setUp ? with(param, param.initial()) : this;
    }

    Preset keeping(Map<String, @Nullable Object> fields, Map<String, @Nullable Object> unusedValues) {
        return new Preset(scene, seed, take, values, material, fields, unusedValues);
    }

    public Shot shot() {
        return new Shot(scene, values, seed, take);
    }

    public Map<PictureParam, Path> ownPictures() {
        return values.ownPictures(params());
    }

    public List<Param<?>> params() {
        return scene.params(values);
    }

    public Optional<Param<?>> param(String key) {
        return params().stream().filter(param -> param.key().equals(key)).findFirst();
    }

    /** Whether it is one of this preset's. Another preset's shader may give the same key another type. */
    public boolean has(Param<?> param) {
        return !values.holdsCode() || params().contains(param);
    }

    /** With other code in the place of one of the scene's shaders. Values go by name, and one that no longer fits waits in the file. */
    public Preset running(ShaderParams original, GodotShader shader, boolean followsDefaults) {
        return Rebinding.apply(this, original, shader, followsDefaults);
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

    private static Map<String, @Nullable Object> without(Map<String, @Nullable Object> kept, String key) {
        Map<String, @Nullable Object> rest = new LinkedHashMap<>(kept);
        rest.remove(key);
        return rest;
    }
}
