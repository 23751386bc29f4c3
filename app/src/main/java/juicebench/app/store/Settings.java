package juicebench.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import org.jspecify.annotations.Nullable;

/** What the window remembers between runs. Keys that it does not know are kept. */
public final class Settings {
    private final Path file;
    private final AppInstance instance;
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>(Map.of("format", JsonFile.FORMAT));
    // They are made again on what the file holds when it is saved, which another window may have changed.
    private final List<Runnable> unsaved = new ArrayList<>();

    /** Starts from the defaults, with a word to {@code warn}, if the file cannot be used. */
    public Settings(Home home, Consumer<String> warn) {
        file = home.settings();
        instance = new AppInstance(home);
        load(warn);
    }

    private void load(Consumer<String> warn) {
        try {
            if (Files.exists(file)) {
                JsonFile stored = JsonFile.read(file);
                stored.requireKnownFormat();
                fields.putAll(stored.fields());
            }
        } catch (BadInputException e) {
            warn.accept(e.getMessage() + StoredJson.setAside(file) + ". The default settings are used.");
        }
    }

    public String text(String key, String otherwise) {
        return fields.get(key) instanceof String text ? text : otherwise;
    }

    public List<String> texts(String key) {
        return fields.get(key) instanceof List<?> list
                ? list.stream().map(String::valueOf).toList()
                : List.of();
    }

    public Map<?, ?> fields(String key) {
        return fields.get(key) instanceof Map<?, ?> inner ? inner : Map.of();
    }

    public double number(String key, double otherwise) {
        return fields.get(key) instanceof Number number ? number.doubleValue() : otherwise;
    }

    public boolean flag(String key, boolean otherwise) {
        return fields.get(key) instanceof Boolean flag ? flag : otherwise;
    }

    public void set(String key, Object plain) {
        change(key, () -> plain);
    }

    public static String lastExportKey(String sceneKey) {
        return "export." + sceneKey;
    }

    public static String locksKey(String sceneKey) {
        return "locked." + sceneKey;
    }

    public void remove(String key) {
        Runnable change = () -> fields.remove(key);
        change.run();
        unsaved.add(change);
    }

    /** Gives a value, if there is one, another key. One that is there already stays. */
    public void rename(String key, String other) {
        Object plain = fields.get(key);
        if (plain != null && !fields.containsKey(other)) {
            set(other, plain);
        }
        remove(key);
    }

    /** {@code plain} may read the settings, and is asked again on saving. */
    public void change(String key, Supplier<Object> plain) {
        Runnable change = () -> fields.put(key, plain.get());
        change.run();
        unsaved.add(change);
    }

    public void save() throws IOException {
        instance.alone(() -> {
            load(saidAtTheStart -> {});
            unsaved.forEach(Runnable::run);
            StoredJson.write(file, fields);
            unsaved.clear();
        });
    }
}
