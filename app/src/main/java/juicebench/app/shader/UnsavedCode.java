package juicebench.app.shader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import juicebench.app.store.AppInstance;
import juicebench.app.store.DelayedWrites;
import juicebench.app.store.Home;
import juicebench.app.store.StoredJson;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.godot.project.ShaderFiles;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Keeps what has been typed into the editor and is nowhere else yet, so that it survives a restart or a kill. */
public final class UnsavedCode implements AutoCloseable {
    /** {@code text} is what the user has made of {@code base}. */
    public record Edit(String base, String text) {}

    private final Home home;
    private final Consumer<String> warn;
    private final AppInstance instance;
    private final DelayedWrites writes;

    /** {@code warn} may be called on any thread. */
    public UnsavedCode(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        instance = new AppInstance(home);
        writes = new DelayedWrites(
                failure -> warn.accept("Unsaved code will not survive a restart. " + failure.getMessage()));
    }

    public Optional<Edit> load(String key) {
        flush();
        return read(home.unsavedCode(key));
    }

    /** An edit that changes nothing is forgotten. */
    public void keep(String key, Edit edit) {
        Path file = home.unsavedCode(key);
        writes.add(key, () -> {
            if (Files.exists(file) || !edit.text().equals(edit.base())) {
                instance.alone(() -> write(file, edit));
            }
        });
    }

    /** Returns whether all code is on disk. */
    public boolean flush() {
        return writes.flush();
    }

    private Optional<Edit> read(Path file) {
        try {
            Map<String, @Nullable Object> fields =
                    Files.exists(file) ? JsonFile.read(file).fields() : Map.of();
            return fields.get("base") instanceof String base && fields.get("text") instanceof String text
                    ? Optional.of(new Edit(base, text))
                    : Optional.empty();
        } catch (BadInputException e) {
            warn.accept("Your unsaved code could not be restored. " + e.getMessage() + StoredJson.setAside(file));
            return Optional.empty();
        }
    }

    private void write(Path file, Edit edit) throws IOException {
        Optional<String> other = instance.otherWriterOf(file);
        Optional<String> theirs =
                other.flatMap(unused -> read(file)).map(Edit::text).filter(text -> !text.equals(edit.text()));
        if (theirs.isPresent()) {
            Path kept = home.trash()
                    .resolve("Code from " + other.orElseThrow())
                    .resolve(FilenameUtils.getBaseName(file.toString()) + ShaderFiles.EXTENSION);
            ShaderWriter.write(kept, theirs.get());
            warn.accept("Another window has unsaved changes to this code too. They are kept as " + kept + ".");
        }
        if (edit.text().equals(edit.base())) {
            Files.deleteIfExists(file);
        } else {
            StoredJson.write(
                    file,
                    new TreeMap<>(Map.of(
                            "format",
                            JsonFile.FORMAT,
                            "base",
                            edit.base(),
                            "text",
                            edit.text(),
                            AppInstance.SIGNATURE,
                            instance.signature())));
        }
    }

    @Override
    public void close() {
        flush();
    }
}
