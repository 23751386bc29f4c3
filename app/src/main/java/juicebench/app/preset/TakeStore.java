package juicebench.app.preset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.app.store.DelayedWrites;
import juicebench.app.store.Home;
import juicebench.app.store.StoredJson;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;

/** Keeps the last take played in each scene, as a preset file, so that closing the window does not lose it. */
public final class TakeStore implements AutoCloseable {
    private final Home home;
    private final Consumer<String> warn;
    private final DelayedWrites writes;

    /** {@code warn} may be called on any thread. */
    public TakeStore(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        writes = new DelayedWrites(
                failure -> warn.accept("Your last take will not survive a restart. " + failure.getMessage()));
    }

    public Optional<Take> load(Scene scene) {
        Path file = home.lastTake(scene.key());
        try {
            return Files.exists(file)
                    ? Optional.of(Catalogue.readPreset(file).document())
                            .filter(stored -> stored.scene().equals(scene))
                            .flatMap(stored -> Recording.in(stored.take()))
                            .map(Recording::take)
                    : Optional.empty();
        } catch (BadInputException e) {
            warn.accept("Your last take could not be restored. " + e.getMessage() + StoredJson.setAside(file));
            return Optional.empty();
        }
    }

    public void keep(Document played) {
        Document document = Document.defaults(played.scene())
                .withPartsOf(played)
                .withSeed(played.seed())
                .withTake(played.take());
        writes.add(
                played.scene().key(),
                () -> PresetFiles.write(document, home.lastTake(played.scene().key())));
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        writes.flush();
    }
}
