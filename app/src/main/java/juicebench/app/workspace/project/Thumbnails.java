package juicebench.app.workspace.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import juicebench.app.engine.Threads;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.shader.CrashGuard;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.FileStamp;
import juicebench.app.store.Home;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.context.GlUnavailableException;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** Draws small pictures of a project's files on a thread of its own, the newest request first. */
public final class Thumbnails implements AutoCloseable {
    private static final int MOST_KEPT = 2000;
    private static final int TICK = 30;
    private static final int FAINTEST = 8;
    private static final int PART_OF_AN_EMITTER = 120;

    private record Key(Path file, FileStamp stamp, int side) {}

    private final Home home;
    private final Executor windowThread;
    private final CrashGuard guard;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("project-thumbnails"));
    private final Deque<Runnable> waiting = new ConcurrentLinkedDeque<>();
    private final Map<Key, Optional<Bitmap>> drawn = new HashMap<>();
    private @Nullable GlContext context;

    public Thumbnails(Home home, Executor windowThread) {
        this.home = home;
        this.windowThread = windowThread;
        // A shader that took the app down here gets no second thumbnail.
        guard = new CrashGuard(home, "thumbnail-", unsaved -> {});
    }

    /** {@code then} hears on the window's thread, and not at all if the file cannot be drawn. {@code wanted} is asked on another. */
    public synchronized void request(ProjectEntry entry, int side, BooleanSupplier wanted, Consumer<Bitmap> then) {
        if (worker.isShutdown()) {
            return;
        }
        waiting.push(() -> {
            if (wanted.getAsBoolean() && !worker.isShutdown()) {
                if (drawn.size() > MOST_KEPT) {
                    drawn.clear();
                }
                drawn.computeIfAbsent(
                                new Key(
                                        entry.file(),
                                        FileStamp.of(
                                                EmitterName.of(entry.file()).file()),
                                        side),
                                key -> draw(entry)
                                        .map(whole -> fitted(
                                                entry.kind() == ProjectEntry.Kind.EMITTERS ? densestPart(whole) : whole,
                                                side)))
                        .ifPresent(picture -> windowThread.execute(() -> then.accept(picture)));
            }
        });
        worker.execute(() -> waiting.pop().run());
    }

    private Optional<Bitmap> draw(ProjectEntry entry) {
        try {
            if (entry.kind() == ProjectEntry.Kind.SPRITES) {
                Sprite sprite = SpriteFiles.read(entry.file());
                return Optional.of(sprite.orWhole(sprite.proposal()).at(0));
            }
            OpenRequest request = OpenRequest.ofFile(entry.file());
            return guard.holds(request.scene())
                    ? Optional.empty()
                    : Optional.of(render(
                            request.showing(request.draft()
                                    .orElseGet(() -> Draft.opening(request.scene()))
                                    .current()),
                            entry.kind() == ProjectEntry.Kind.EMITTERS));
        } catch (IOException | BadInputException | GlUnavailableException saidOnOpening) {
            return Optional.empty();
        } catch (RuntimeException fault) {
            ErrorLog.record(home, fault);
            return Optional.empty();
        } finally {
            guard.stopped();
        }
    }

    private Bitmap render(Document document, boolean isEmitter) {
        Document runnable = guard.runnable(document);
        Map<Path, Optional<Sprite>> pictures = new HashMap<>();
        context = context == null ? GlContext.open() : context;
        try (Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Playhead playhead = new Playhead(
                        runnable, new Assets(file -> pictures.computeIfAbsent(file, Thumbnails::readable)))) {
            playhead.seek(isEmitter ? fullestTick(playhead) : TICK);
            canvas.shrinkBy(Math.max(1, Math.floor(playhead.size().x() / 320)));
            return playhead.draw(canvas).toBitmap();
        }
    }

    /** An early one with about the most particles, since a burst is soon over. */
    private static int fullestTick(Playhead playhead) {
        int fullest = 0;
        double most = 0;
        for (int tick = TICK / 4; tick <= 4 * TICK; tick *= 2) {
            playhead.seek(tick);
            double count = playhead.probes().getOrDefault("particles", 0.0);
            fullest = count > 1.2 * most ? tick : fullest;
            most = Math.max(most, count);
        }
        return fullest;
    }

    private static Optional<Sprite> readable(Path file) {
        try {
            return Optional.of(SpriteFiles.read(file));
        } catch (IOException saidOnOpening) {
            return Optional.empty();
        }
    }

    /** Far-flung particles would shrink to nothing. */
    private static Bitmap densestPart(Bitmap whole) {
        int side = Math.min(PART_OF_AN_EMITTER, Math.min(whole.width(), whole.height()));
        int step = Math.max(1, side / 4);
        List<Bitmap> parts = new ArrayList<>();
        for (int top = 0; top + side <= whole.height(); top += step) {
            for (int left = 0; left + side <= whole.width(); left += step) {
                parts.add(whole.cropped(left, top, side, side));
            }
        }
        return Collections.max(
                parts,
                Comparator.comparingLong(part -> IntStream.range(0, side * side)
                        .mapToLong(i -> part.pixel(i % side, i / side) >>> 24)
                        .sum()));
    }

    private static Bitmap fitted(Bitmap whole, int side) {
        Box used = Trim.bounds(whole, 0, FAINTEST);
        FittedPicture picture = FittedPicture.atMost(
                whole.cropped((int) used.x(), (int) used.y(), (int) used.width(), (int) used.height()),
                side / Math.max(used.width(), used.height()));
        return picture.bitmap()
                .enlarged(picture.zoom())
                .placedIn(side, side, (side - picture.width()) / 2, (side - picture.height()) / 2);
    }

    @Override
    public synchronized void close() {
        if (worker.isShutdown()) {
            return;
        }
        worker.execute(() -> Optional.ofNullable(context).ifPresent(GlContext::close));
        worker.shutdown();
        guard.close();
    }
}
