package juicebench.scenes.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import org.jspecify.annotations.Nullable;

/**
 * Everything but the tick that decides a frame. It is what is opened, undone, saved, played and exported.
 *
 * @param parts by the name that their parameters give
 * @param material the ShaderMaterial that it was opened from, which tells it from others of the same shader
 * @param contents of a scene that {@link HasContents}, if its file could be read
 * @param arrangement of a stack
 */
public record Document(
        Scene scene,
        long seed,
        Take take,
        Map<String, Part> parts,
        Optional<Path> material,
        Unread unread,
        Framing framing,
        Optional<Contents> contents,
        Arrangement arrangement)
        implements ValueLookup {
    private static final RecentAnswers<List<Param<?>>> PARAMS = new RecentAnswers<>(
            document -> List.copyOf(Tweens.withSettings(document, document.scene.params(document))));
    // Each row of the sheet asks for its own, and a shader can have thousands.
    private static final RecentAnswers<Map<String, List<Param<?>>>> BY_KEY =
            new RecentAnswers<>(document -> document.params().stream().collect(Collectors.groupingBy(Param::key)));

    public static final long DEFAULT_SEED = 1;

    public Document {
        parts = Map.copyOf(parts);
    }

    public static Document defaults(Scene scene) {
        return scene.defaults(blank(scene));
    }

    /** With each parameter at its own default, and nothing else. */
    public static Document blank(Scene scene) {
        Map<String, Part> parts = new HashMap<>();
        scene.params().stream()
                .collect(Collectors.groupingBy(param -> param.info().part()))
                .forEach((name, params) -> parts.put(name, Part.EMPTY.with(Values.defaults(params))));
        return new Document(
                scene,
                DEFAULT_SEED,
                scene.takes().get(0),
                parts,
                Optional.empty(),
                Unread.NONE,
                Framing.USUAL,
                Optional.empty(),
                Arrangement.NONE);
    }

    public Part part(String name) {
        return parts.getOrDefault(name, Part.EMPTY);
    }

    /** The scene's own values, without those of its shaders or its stage. */
    public Values main() {
        return part(ParamInfo.MAIN_PART).values();
    }

    @Override
    public <T> T get(Param<T> param) {
        return part(param.info().part()).values().get(param);
    }

    public <T> Document with(Param<T> param, T value) {
        Part part = part(param.info().part());
        Part changed = contents.isEmpty()
                ? part.with(part.values().with(param, value))
                : part.with(
                                value.equals(param.initial())
                                        ? part.values().without(param)
                                        : part.values().with(param, value))
                        .knowing(param.name(), null);
        return withPart(param.info().part(), changed).withUnread(unread.withoutValue(param.key()));
    }

    /** What the game's file had when the value was tuned, if that is known. */
    public <T> Optional<T> was(Param<T> param) {
        try {
            Object plain = part(param.info().part()).was().get(param.name());
            return plain == null ? Optional.empty() : Optional.of(param.read(plain, Path.of("")));
        } catch (BadValueException ofAnotherType) {
            return Optional.empty();
        }
    }

    public <T> Document tunedFrom(Param<T> param, T earlier) {
        return withPart(
                param.info().part(),
                part(param.info().part()).knowing(param.name(), param.write(earlier, PictureParam.NO_FOLDER)));
    }

    /** With its tuning carried over to what its files hold now. */
    public Document on(Contents other) {
        return contents.equals(Optional.of(other))
                ? this
                : scene.as(HasContents.class).orElseThrow().carriedTo(other, this);
    }

    /** Unlike {@link #on}, it leaves every value as it is. */
    public Document holding(Contents other) {
        return new Document(scene, seed, take, parts, material, unread, framing, Optional.of(other), arrangement);
    }

    /** Its values alone, which may then mean nothing. */
    public Document withoutContents() {
        return new Document(scene, seed, take, parts, material, unread, framing, Optional.empty(), arrangement);
    }

    public <T> Document read(Param<T> param, @Nullable Object plain, Path folder) throws BadValueException {
        return plain instanceof Map<?, ?> fields && Tweens.isPossible(this, param)
                ? Tweens.read(this, param, fields, folder)
                : with(param, param.read(plain, folder));
    }

    /** With these parameters as {@code other} has them. */
    public Document taking(List<Param<?>> params, ValueLookup other) {
        Document result = this;
        for (Param<?> param : params) {
            result = result.taking(param, other);
        }
        return result;
    }

    private <T> Document taking(Param<T> param, ValueLookup other) {
        return with(param, other.get(param));
    }

    /** With all the values, the code and the effects of another document of the same scene. */
    public Document withPartsOf(Document other) {
        return new Document(
                scene, seed, take, other.parts, material, unread, framing, other.contents, other.arrangement);
    }

    /** Without the values of any effect that is no longer in it. */
    public Document arranged(Arrangement other) {
        Map<String, Part> kept = new HashMap<>(parts);
        arrangement.slots().stream()
                .filter(slot ->
                        other.slots().stream().noneMatch(each -> each.id().equals(slot.id())))
                .forEach(slot -> kept.remove(slot.part()));
        return new Document(scene, seed, take, kept, material, unread, framing, contents, other);
    }

    /** The parameters whose value is another in {@code other}. */
    public List<Param<?>> differences(ValueLookup other) {
        return params().stream()
                .filter(param -> !get(param).equals(other.get(param)))
                .toList();
    }

    /** In the order of the sheet and of a saved preset. */
    public List<Param<?>> params() {
        return PARAMS.of(this);
    }

    public Optional<Param<?>> param(String key) {
        return withKey(key).stream().findFirst();
    }

    /** Whether it is one of this document's. Another document's shader may give the same key another type. */
    public boolean has(Param<?> param) {
        return (!holdsCode() && contents.isEmpty()) || withKey(param.key()).contains(param);
    }

    private List<Param<?>> withKey(String key) {
        return BY_KEY.of(this).getOrDefault(key, List.of());
    }

    /** The files of the user's own art, in the order of the sheet. */
    public Map<PictureParam, Path> ownPictures() {
        Map<PictureParam, Path> files = new LinkedHashMap<>();
        for (Param<?> param : params()) {
            if (param instanceof PictureParam picture && get(picture) instanceof Art.Own own) {
                files.put(picture, own.path());
            }
        }
        return files;
    }

    /** Whether the file is one of its pictures, by whatever path. */
    public boolean shows(Path file) {
        return scene.pictureFiles(this).keySet().stream().map(Art::realFolder).anyMatch(Art.realFolder(file)::equals);
    }

    /** The scene's own shaders, which the user can edit. */
    public List<ShaderParams> shaders() {
        return scene.as(HasShaders.class).map(HasShaders::shaders).orElse(List.of());
    }

    /** The user's code in the place of one of those, if there is any. */
    public Optional<ShaderParams> code(ShaderParams original) {
        return part(original.slot()).code();
    }

    /** The one that is in force. */
    public ShaderParams shader(ShaderParams original) {
        return code(original).orElse(original);
    }

    /** The user's shaders that come with its contents. */
    public List<GodotShader> shadersOfContents() {
        return scene.as(HasContents.class).map(own -> own.shadersIn(this)).orElse(List.of());
    }

    public boolean holdsCode() {
        return parts.values().stream().anyMatch(part -> part.code().isPresent());
    }

    public Optional<Generation> askedGeneration() {
        return scene.as(HasShaders.class).flatMap(own -> own.askedGeneration(this));
    }

    /** A user's code as the scene compiles it. */
    public GodotShader asRun(GodotShader shader) {
        return askedGeneration().map(shader::as).orElse(shader);
    }

    /** A built-in shader, or the user's copy of it, with its values. */
    public Material materialOf(ShaderParams original, Assets assets) {
        ShaderParams inForce = shader(original);
        return Material.of(
                inForce,
                part(original.slot()).values(),
                assets,
                inForce.shader().generation(),
                Sampling.NEAREST);
    }

    /** With other code in the place of one of the scene's shaders. Values go by name, and one that no longer fits waits in the file. */
    public Document running(ShaderParams original, GodotShader shader, boolean followsDefaults) {
        return Rebinding.apply(this, original, shader, followsDefaults);
    }

    /** Unlike {@link #running}, it leaves every value as it is. */
    public Document withCode(ShaderParams original, Optional<ShaderParams> code) {
        return withPart(
                original.slot(),
                new Part(
                        part(original.slot()).values(),
                        code,
                        part(original.slot()).was(),
                        part(original.slot()).animated()));
    }

    public Document withSeed(long other) {
        return new Document(
                scene, other, take, parts, material, unread.withoutFields(Unread.SEED), framing, contents, arrangement);
    }

    public Document withTake(Take other) {
        return new Document(
                scene,
                seed,
                other,
                parts,
                material,
                unread.withoutFields(Unread.TAKE, Unread.RECORDING),
                framing,
                contents,
                arrangement);
    }

    /** With the take's setup taken into the values, so that later changes win over it. */
    public Document withTakeSetup() {
        return take.setup().apply(this);
    }

    /** On another take. Only if that has another lead-in does its setup change any value. */
    public Document playing(Take other) {
        return Recording.builtInOf(other).equals(Recording.builtInOf(take)) ? withTake(other) : demonstrating(other);
    }

    /** Ready to show a take from its start: what another take had set up goes back to its default first. */
    public Document demonstrating(Take other) {
        Document plain = defaults(scene);
        List<Param<?>> setUp = scene.takes().stream()
                .map(each -> each.setup().apply(plain))
                .flatMap(staged -> staged.differences(plain).stream()
                        .filter(param -> get(param).equals(staged.get(param))))
                .toList();
        return Recording.builtInOf(other).setup().apply(taking(setUp, plain).withTake(other));
    }

    /** The same tuning, for another file with the same code. */
    public Document movedTo(Scene other) {
        return new Document(other, seed, take, parts, material, unread, framing, contents, arrangement);
    }

    public Document fromMaterial(Optional<Path> file) {
        return new Document(
                scene, seed, take, parts, file.map(Art::realFolder), unread, framing, contents, arrangement);
    }

    public Document withUnread(Unread other) {
        return new Document(scene, seed, take, parts, material, other, framing, contents, arrangement);
    }

    public Document framed(Framing other) {
        return new Document(scene, seed, take, parts, material, unread, other, contents, arrangement);
    }

    Document animating(Param<?> param, boolean on) {
        return withPart(param.info().part(), part(param.info().part()).animating(param.name(), on));
    }

    Document changing(String name, UnaryOperator<Values> change) {
        return withPart(name, part(name).with(change.apply(part(name).values())));
    }

    private Document withPart(String name, Part part) {
        Map<String, Part> changed = new HashMap<>(parts);
        // An empty part and a missing one must make equal documents.
        changed.compute(name, (unused, old) -> part.equals(Part.EMPTY) ? null : part);
        return withParts(changed);
    }

    private Document withParts(Map<String, Part> others) {
        return new Document(scene, seed, take, others, material, unread, framing, contents, arrangement);
    }
}
