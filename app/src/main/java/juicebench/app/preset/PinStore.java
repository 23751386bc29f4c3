package juicebench.app.preset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.app.store.DelayedWrites;
import juicebench.app.store.Home;
import juicebench.app.store.StoredJson;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.preset.PresetReader;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import org.jspecify.annotations.Nullable;

/** Keeps each scene's side A, as a preset file with its name added, so that a comparison outlasts the window. */
public final class PinStore implements AutoCloseable {
    private static final String NAME = "pinned_as";

    /** Side A, and what the window calls it. */
    public record Pin(String name, Document document) {
        /** Values that come from no preset. */
        public static Pin of(Document document) {
            return new Pin("Pinned values", document);
        }
    }

    private final Home home;
    private final Consumer<String> warn;
    private final DelayedWrites writes;

    /** {@code warn} may be called on any thread. */
    public PinStore(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        writes =
                new DelayedWrites(failure -> warn.accept("Side A will not survive a restart. " + failure.getMessage()));
    }

    public Optional<Pin> load(Scene scene) {
        Path file = home.pin(scene.key());
        try {
            return Files.exists(file) ? Optional.of(read(scene, file)) : Optional.empty();
        } catch (BadInputException e) {
            warn.accept("Side A could not be restored. " + e.getMessage() + StoredJson.setAside(file));
            return Optional.empty();
        }
    }

    private Pin read(Scene scene, Path file) throws BadInputException {
        JsonFile json = JsonFile.read(file);
        PresetReading reading = Catalogue.readPreset(json, PresetReader.folderOf(file));
        Document stored = reading.document();
        if (!stored.scene().equals(scene)) {
            throw new BadInputException(json.at("scene") + "expected " + scene.id());
        } else if (!reading.errors().isEmpty()) {
            warn.accept("Parts of side A were skipped:\n" + String.join("\n", reading.errors()));
        }
        Document document = stored.withUnread(stored.unread().withoutFields(NAME));
        return json.fields().get(NAME) instanceof String name ? new Pin(name, document) : Pin.of(document);
    }

    public void keep(Pin pin) {
        Path file = home.pin(pin.document().scene().key());
        writes.add(file.toString(), () -> {
            Map<String, @Nullable Object> fields = PresetWriter.fields(pin.document(), PresetReader.folderOf(file));
            fields.put(NAME, pin.name());
            StoredJson.write(file, fields);
        });
    }

    /** Waits until all is written. Safe on any thread. */
    @Override
    public void close() {
        writes.flush();
    }
}
