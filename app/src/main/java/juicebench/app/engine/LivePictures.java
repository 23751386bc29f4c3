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
import juicebench.app.store.FileStamps;
import juicebench.scenes.file.Wording;
import juicebench.scenes.subject.SharedPictures;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.sheet.Sprite;

/**
 * The user's pictures, reloaded when their files change. It looks at each path a few times a second, rather than
 * watching folders: that also sees a save by renaming, a replaced folder, a link's target and a network drive.
 */
public final class LivePictures implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 150;
    // A small picture loads within this, so its stand-in never flashes up.
    private static final long PATIENCE_MILLIS = 150;
    // By then a scene has mostly cut or shrunk what it needs of a large one.
    private static final long PACK_AFTER_MILLIS = 3000;

    /**
     * What is known of one file.
     *
     * @param lastGood the newest version that could be read
     * @param problem what is wrong with the file now, as the rest of a sentence that starts with its name
     * @param stamps of it and of the files that it needs
     */
    public record State(Optional<Sprite> lastGood, Optional<String> problem, FileStamps stamps) {
        static final State UNSEEN = new State(Optional.empty(), Optional.empty(), new FileStamps());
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

    /** Loads a file that is about to be watched, and tells {@code then} on a background thread how it is. */
    public void check(Path file, Consumer<State> then) {
        loader.execute(() -> then.accept(reload(file)));
    }

    public State state(Path file) {
        return states.getOrDefault(file, State.UNSEEN);
    }

    /** What the file holds now, and never an earlier picture in its place. */
    public Sprite current(Path file) throws IOException {
        State state = state(file);
        return state.problem().isEmpty() && state.stamps().areCurrent()
                ? state.lastGood().orElseThrow()
                : SpriteFiles.read(file);
    }

    public Optional<Sprite> find(Path file) {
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
        if (!state.stamps().areCurrent()) {
            FileStamps stamps = new FileStamps();
            try {
                state = new State(Optional.of(SpriteFiles.read(file, stamps::note)), Optional.empty(), stamps);
                CompletableFuture.delayedExecutor(PACK_AFTER_MILLIS, TimeUnit.MILLISECONDS)
                        .execute(SharedPictures::packLarge);
            } catch (IOException e) {
                state = new State(state.lastGood(), Optional.of(Wording.whyUnreadable(file, e)), stamps);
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
