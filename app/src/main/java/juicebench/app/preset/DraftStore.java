package juicebench.app.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import juicebench.app.store.AppInstance;
import juicebench.app.store.DelayedWrites;
import juicebench.app.store.Home;
import juicebench.app.store.StoredJson;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.StringUtils;

/** Keeps each scene's draft on disk, so that unsaved edits survive a restart or a kill. */
public final class DraftStore implements AutoCloseable {
    private final Home home;
    private final Consumer<String> warn;
    private final AppInstance instance;
    private final DelayedWrites writes;
    // Those that are parked, but that the disk has not taken yet.
    private final Map<DraftFile, Draft> waiting = new ConcurrentHashMap<>();

    /** {@code warn} may be called on any thread. */
    public DraftStore(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        instance = new AppInstance(home);
        writes = new DelayedWrites(
                failure -> warn.accept("Unsaved edits will not survive a restart. " + failure.getMessage()));
    }

    /** The draft from last time, or else the scene's opening preset. */
    public Draft load(Scene scene) {
        return restore(DraftFile.open(home, scene)).orElseGet(() -> resume(Draft.opening(scene)));
    }

    public void keep(Draft draft) {
        DraftFile file = DraftFile.open(home, draft.current().scene());
        writes.add(file.file().toString(), () -> replace(file, draft, () -> file.write(draft, instance)));
    }

    /** Puts a draft's edits by when another preset takes its place, or forgets older ones if it has none. */
    public void park(Draft draft) {
        DraftFile file = parkedFile(draft);
        if (!draft.differs() && !file.exists() && !waiting.containsKey(file)) {
            return;
        }
        waiting.put(file, draft);
        writes.add(file.file().toString(), () -> {
            replace(
                    file,
                    draft,
                    draft.differs() ? () -> file.write(draft, instance) : () -> Files.deleteIfExists(file.file()));
            waiting.remove(file, draft);
        });
        flush();
    }

    public boolean hasParked(Scene scene, PresetRef source) {
        DraftFile file = DraftFile.parked(home, scene, source);
        return Optional.ofNullable(waiting.get(file)).map(Draft::differs).orElseGet(file::exists);
    }

    /** A freshly read draft with the edits that were parked for its preset, if there are any. */
    public Draft resume(Draft fresh) {
        return parkedFor(fresh)
                .map(parked -> new Draft(
                        fresh.source(), fresh.saved(), fresh.onOwnSubject(parked.current()), parked.isChangedOutside()))
                .orElse(fresh);
    }

    /** For a draft that opens in place of its preset's parked edits. Returns the file in the trash that has those. */
    public Optional<Path> displaceParked(Draft draft) throws IOException {
        Optional<Document> earlier =
                parkedFor(draft).map(Draft::current).filter(edits -> !edits.equals(draft.current()));
        if (earlier.isEmpty()) {
            return Optional.empty();
        }
        Path kept =
                home.newBin(draft.current().scene().id()).resolve(draft.source().name() + PresetNames.EXTENSION);
        PresetFiles.write(earlier.get(), kept);
        park(draft);
        return Optional.of(kept);
    }

    /** Returns whether all edits are on disk. */
    public boolean flush() {
        return writes.flush();
    }

    private DraftFile parkedFile(Draft draft) {
        return DraftFile.parked(home, draft.current().scene(), draft.source());
    }

    private Optional<Draft> parkedFor(Draft draft) {
        DraftFile file = parkedFile(draft);
        Draft unwritten = waiting.get(file);
        return unwritten == null ? restore(file) : Optional.of(unwritten).filter(Draft::differs);
    }

    private Optional<Draft> restore(DraftFile file) {
        try {
            return file.exists() ? Optional.of(file.read()) : Optional.empty();
        } catch (BadInputException e) {
            warn.accept(
                    "Your unsaved edits could not be restored. " + e.getMessage() + StoredJson.setAside(file.file()));
            return Optional.empty();
        }
    }

    /** Edits that another window has put in the file become a preset first, unless they are the same as ours. */
    private void replace(DraftFile file, Draft ours, IORunnable replacing) throws IOException {
        instance.alone(() -> {
            Optional<String> other = instance.otherWriterOf(file.file());
            Optional<Draft> theirs = other.flatMap(unused -> restore(file))
                    .filter(draft -> draft.isEdited() && !draft.current().equals(ours.current()));
            if (theirs.isPresent()) {
                String name = StringUtils.left(theirs.get().source().name(), 40) + ", from " + other.orElseThrow();
                PresetFiles.write(
                        theirs.get().current(), home.presets(file.scene().key()).resolve(name + PresetNames.EXTENSION));
                warn.accept("Another window has unsaved edits to this scene too. They are kept as the preset \"" + name
                        + "\".");
            }
            replacing.run();
        });
    }

    @Override
    public void close() {
        flush();
    }
}
