package juicebench.scenes.canvas;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** A scene's pictures, and what is slow to make from them. It outlives a simulation, so a replay makes nothing anew. */
public final class Assets {
    /** What Godot gives a ColorRect as its TEXTURE. */
    public static final Bitmap COLOUR_RECT = Bitmap.solid(0xffffffff).enlarged(4);

    private static final Map<Art.BuiltIn, Bitmap> BUILT_IN = new ConcurrentHashMap<>();
    // Long enough for quick work to land in the same frame as the edit that asked for it.
    private static final long PATIENCE_MILLIS = 8;

    /** Slow work. It is a record of all it depends on, so that equal recipes make equal results. */
    public interface Recipe<T> {
        T make();
    }

    private record Generating(Generated art) implements Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            return art.make(1);
        }
    }

    private record Made(Recipe<?> recipe, Object result) {}

    private final Function<Path, Optional<Sprite>> files;
    private final Executor worker;
    private final Runnable onMade;
    private final Map<String, Made> made = new ConcurrentHashMap<>();
    private final Map<String, Assets> inner = new ConcurrentHashMap<>();
    // For each slot that the worker is on, whether its result is no longer wanted.
    private final Map<String, AtomicBoolean> busy = new ConcurrentHashMap<>();

    /** Makes everything before it answers, so that each frame is exact. */
    public Assets(Function<Path, Optional<Sprite>> files) {
        this(files, Runnable::run, () -> {});
    }

    /** Answers with a slot's last result while {@code worker} makes the next, and then calls {@code onMade}. */
    public Assets(Function<Path, Optional<Sprite>> files, Executor worker, Runnable onMade) {
        this.files = files;
        this.worker = worker;
        this.onMade = onMade;
    }

    /** For another run of the scene. It starts with all that is made here, and makes what differs for itself. */
    public Assets copy() {
        Assets copy = new Assets(files, worker, onMade);
        copy.made.putAll(made);
        return copy;
    }

    /** For a scene that plays within this one, whose slots may have the same names. */
    public Assets within(String name) {
        return inner.computeIfAbsent(name, unused -> new Assets(files, worker, onMade));
    }

    /** {@link Bitmap#EMPTY} where the art is fileless. */
    public static Bitmap builtIn(Art art) {
        return art instanceof Art.BuiltIn shipped ? BUILT_IN.computeIfAbsent(shipped, Assets::decode) : Bitmap.EMPTY;
    }

    /** The parameter's picture, or the first of its animation. Its default stands in for a file that cannot be read. */
    public Bitmap picture(PictureParam param, ValueLookup values) {
        return frames(param, values).at(0);
    }

    /** The same, with all the frames of its animation. */
    public Flipbook frames(PictureParam param, ValueLookup values) {
        Art art = values.get(param);
        if (art instanceof Art.Own own) {
            return files.apply(own.path())
                    .map(sprite -> sprite.orWhole(own.selection()))
                    .orElseGet(() -> Flipbook.still(builtIn(param.initial())));
        }
        return Flipbook.still(whole("generated " + param.key(), art));
    }

    /** All that a user's file holds, once it has been read. */
    public Optional<Sprite> sprite(Art.Own art) {
        return files.apply(art.path());
    }

    /** As a Godot texture: a region of a picture is all of that picture. {@code slot} is for one that is generated. */
    public Bitmap whole(String slot, Art art) {
        if (art instanceof Art.Own own) {
            return files.apply(own.path())
                    .map(sprite -> sprite.orWhole(own.selection().withAtlas(Optional.empty()))
                            .at(0))
                    .orElse(Bitmap.EMPTY);
        }
        return art instanceof Generated generated ? get(slot, new Generating(generated)) : builtIn(art);
    }

    /** The parameter's picture, scaled and cut to cover an area. */
    public Bitmap covering(PictureParam param, ValueLookup values, int width, int height) {
        return get("covering " + param.key(), new FittedPicture.Covering(picture(param, values), width, height));
    }

    /** What {@code recipe} makes. A slot remembers one result, so give each use a slot of its own. */
    @SuppressWarnings("unchecked") // A slot only ever sees one kind of recipe.
    public <T> T get(String slot, Recipe<T> recipe) {
        Made last = made.get(slot);
        if (last == null) {
            made.put(slot, DrawLock.supplyWithout(() -> new Made(recipe, recipe.make())));
        } else if (last.recipe().equals(recipe)) {
            // The edit has been undone.
            Optional.ofNullable(busy.get(slot)).ifPresent(unwanted -> unwanted.set(true));
        } else if (busy.putIfAbsent(slot, new AtomicBoolean()) == null) {
            // Only a copy may time out: work that has not begun when its own future completes is skipped.
            CompletableFuture.runAsync(() -> remake(slot, recipe), worker)
                    .copy()
                    .completeOnTimeout(null, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
        return (T) requireNonNull(made.get(slot)).result();
    }

    /** Like {@link #get}, but it always waits: for what a simulation's steps depend on, or what is quick to make. */
    @SuppressWarnings("unchecked") // A slot only ever sees one kind of recipe.
    public <T> T getNow(String slot, Recipe<T> recipe) {
        Made current = made.compute(
                slot,
                (unused, last) ->
                        last != null && last.recipe().equals(recipe) ? last : new Made(recipe, recipe.make()));
        return (T) requireNonNull(current).result();
    }

    private void remake(String slot, Recipe<?> recipe) {
        try {
            Cancellation.during(requireNonNull(busy.get(slot))::get, () -> {
                // It may have waited behind the work of eight other variations, and not every recipe asks.
                Cancellation.check();
                made.put(slot, new Made(recipe, recipe.make()));
            });
        } catch (CancellationException undone) {
            // The slot keeps what it had. If another edit has come since, the frame that follows asks again.
        } finally {
            busy.remove(slot);
        }
        onMade.run();
    }

    private static Bitmap decode(Art.BuiltIn art) {
        try {
            return PictureFiles.decode(Resources.bytes(art.home(), art.name() + ".png"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
