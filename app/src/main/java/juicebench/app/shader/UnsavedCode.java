package juicebench.app.shader;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Home;
import juicebench.app.store.JsonFile;
import org.jspecify.annotations.Nullable;

/** Keeps what has been typed into the editor and is nowhere else yet, so that it survives a restart or a kill. */
public final class UnsavedCode implements AutoCloseable {
    private static final long DELAY_MILLIS = 250;

    /** {@code text} is what the user has made of {@code base}. */
    public record Edit(String base, String text) {}

    private final Home home;
    private final Consumer<String> warn;
    private final Map<String, Edit> unwritten = new ConcurrentHashMap<>();
    private final Executor soon = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS);

    /** {@code warn} may be called on any thread. */
    public UnsavedCode(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
    }

    public Optional<Edit> load(String key) {
        close();
        Path file = home.unsavedCode(key);
        try {
            Map<String, @Nullable Object> fields =
                    Files.exists(file) ? JsonFile.read(file).fields() : Map.of();
            return fields.get("base") instanceof String base && fields.get("text") instanceof String text
                    ? Optional.of(new Edit(base, text))
                    : Optional.empty();
        } catch (BadInputException e) {
            warn.accept("Your unsaved code could not be restored. " + e.getMessage());
            return Optional.empty();
        }
    }

    /** An edit that changes nothing is forgotten. */
    public void keep(String key, Edit edit) {
        if (unwritten.put(key, edit) == null) {
            soon.execute(this::close);
        }
    }

    /** Writes what is waiting. It can be used on afterwards. */
    @Override
    public synchronized void close() {
        for (String key : List.copyOf(unwritten.keySet())) {
            Edit edit = requireNonNull(unwritten.remove(key));
            try {
                if (edit.text().equals(edit.base())) {
                    Files.deleteIfExists(home.unsavedCode(key));
                } else {
                    JsonFile.write(
                            home.unsavedCode(key),
                            new TreeMap<>(Map.of("format", JsonFile.FORMAT, "base", edit.base(), "text", edit.text())));
                }
            } catch (IOException e) {
                warn.accept("Unsaved code will not survive a restart. " + e.getMessage());
            }
        }
    }
}
