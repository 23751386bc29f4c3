package juicebench.app.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import juicebench.app.store.FileStamp;
import juicebench.scenes.file.Wording;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/**
 * The user's pictures, reloaded when their files change. It looks at each path a few times a second, rather than
 * watching folders: that also sees a save by renaming, a replaced folder, a link's target and a network drive.
 */
public final class LivePictures implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 200;
    // A small picture loads within this, so its stand-in never flashes up.
    private static final long PATIENCE_MILLIS = 150;

    /**
     * What is known of one file.
     *
     * @param lastGood the newest version that could be read
     * @param problem what is wrong with the file now, as the rest of a sentence that starts with its name
     */
    public record State(Optional<Bitmap> lastGood, Optional<String> problem, FileStamp stamp) {
        static final State UNSEEN = new State(Optional.empty(), Optional.empty(), FileStamp.UNSEEN);
    }

    /** Called on a background thread. */
    @FunctionalInterface
    public interface Listener {
        /** {@code reloaded} is whether a new picture has taken the place of an older one. */
        void changed(Path file, boolean reloaded);
    }

    private final ScheduledExecutorService loader =
            Executors.newSingleThreadScheduledExecutor(Threads.named("pictures"));
    private final Map<Path, State> states = new ConcurrentHashMap<>();
    private final Listener onChange;
    private Set<Path> watched = Set.of();
    private volatile Future<?> firstLook = CompletableFuture.completedFuture(null);
    private Future<?> looking = firstLook;

    public LivePictures(Listener onChange) {
        this.onChange = onChange;
    }

    /** Keeps these files loaded, and forgets all others. */
    public synchronized void watch(Set<Path> files) {
        if (files.equals(watched)) {
            return;
        }
        watched = files;
        looking.cancel(false);
        Runnable look = () -> {
            states.keySet().retainAll(files);
            files.forEach(this::look);
        };
        firstLook = loader.submit(look);
        if (!files.isEmpty()) {
            looking = loader.scheduleWithFixedDelay(look, LOOK_EVERY_MILLIS, LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Loads a file that is about to be watched, and tells {@code then} on a background thread what is wrong with it. */
    public void check(Path file, Consumer<Optional<String>> then) {
        loader.execute(() -> then.accept(reload(file).problem()));
    }

    public State state(Path file) {
        return states.getOrDefault(file, State.UNSEEN);
    }

    /** What the file holds now, and never an earlier picture in its place. */
    public Bitmap current(Path file) throws IOException {
        State state = state(file);
        return state.problem().isEmpty() && state.stamp().equals(FileStamp.of(file))
                ? state.lastGood().orElseThrow()
                : PictureFiles.read(file);
    }

    public Optional<Bitmap> find(Path file) {
        try {
            if (!states.containsKey(file)) {
                firstLook.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException stillLoading) {
            firstLook = CompletableFuture.completedFuture(null);
        }
        return state(file).lastGood();
    }

    private void look(Path file) {
        State before = state(file);
        State now = reload(file);
        if (!now.equals(before)) {
            onChange.changed(
                    file, before.lastGood().isPresent() && now.problem().isEmpty());
        }
    }

    private State reload(Path file) {
        State state = state(file);
        // Taken before reading, so that a write during the read shows as one more change.
        FileStamp stamp = FileStamp.of(file);
        if (!stamp.equals(state.stamp())) {
            try {
                state = new State(Optional.of(PictureFiles.read(file)), Optional.empty(), stamp);
            } catch (IOException e) {
                state = new State(state.lastGood(), Optional.of(Wording.whyUnreadable(file, e)), stamp);
            }
            states.put(file, state);
        }
        return state;
    }

    @Override
    public void close() {
        loader.shutdown();
    }
}
