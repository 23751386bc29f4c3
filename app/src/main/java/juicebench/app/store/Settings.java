package juicebench.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the window remembers between runs. Keys that it does not know are kept. */
public final class Settings {
    private final Path file;
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>(Map.of("format", JsonFile.FORMAT));

    /** Starts from the defaults, with a word to {@code warn}, if the file cannot be used. */
    public Settings(Home home, Consumer<String> warn) {
        file = home.settings();
        try {
            if (Files.exists(file)) {
                JsonFile stored = JsonFile.read(file);
                stored.requireKnownFormat();
                fields.putAll(stored.fields());
            }
        } catch (BadInputException e) {
            warn.accept(e.getMessage() + ". The default settings are used.");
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
        fields.put(key, plain);
    }

    public void save() throws IOException {
        JsonFile.write(file, fields);
    }
}
