package juicebench.app.preset;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import juicebench.app.store.Backlog;
import juicebench.app.store.BadInputException;
import juicebench.app.store.Home;
import juicebench.app.store.JsonFile;
import juicebench.app.store.Tenant;
import juicebench.app.store.Wording;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.usershader.ShaderScene;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Keeps each scene's draft on disk, so that unsaved edits survive a restart or a kill. */
public final class DraftStore implements AutoCloseable {
    private static final String FACTORY = "factory:";
    private static final String BASED_ON = "based_on";
    private static final String EDITED = "edited";

    private final Home home;
    private final Consumer<String> warn;
    private final Tenant tenant;
    private final Backlog backlog;

    /** {@code warn} may be called on any thread. */
    public DraftStore(Home home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        tenant = new Tenant(home);
        backlog = new Backlog(
                failure -> warn.accept("Unsaved edits will not survive a restart. " + failure.getMessage()));
    }

    /** The draft from last time, or else the scene's opening preset. */
    public Draft load(DemoScene scene) {
        Path file = home.draft(scene.key());
        try {
            return Files.exists(file) ? read(scene, file) : Draft.opening(scene);
        } catch (BadInputException e) {
            warn.accept("Your unsaved edits could not be restored. " + e.getMessage() + setAside(file));
            return Draft.opening(scene);
        }
    }

    public void keep(Draft draft) {
        DemoScene scene = draft.current().scene();
        backlog.add(
                scene.key(),
                () -> replace(home.draft(scene.key()), draft, () -> write(draft, home.draft(scene.key()))));
    }

    /** Puts a draft's edits by when another preset takes its place, or forgets older ones if it has none. */
    public void park(Draft draft) throws IOException {
        Path file = parkedFile(draft.current().scene(), draft.source());
        if (!draft.current().equals(draft.saved())) {
            replace(file, draft, () -> write(draft, file));
        } else if (Files.exists(file)) {
            replace(file, draft, () -> Files.deleteIfExists(file));
        }
    }

    public boolean hasParked(DemoScene scene, PresetRef source) {
        return Files.exists(parkedFile(scene, source));
    }

    /** A freshly read draft with the edits that were parked for its preset, if there are any. */
    public Draft resume(Draft fresh) {
        DemoScene scene = fresh.current().scene();
        Path file = parkedFile(scene, fresh.source());
        try {
            return Files.exists(file) ? fresh.with(read(scene, file).current()) : fresh;
        } catch (BadInputException e) {
            warn.accept("Your unsaved edits could not be restored. " + e.getMessage() + setAside(file));
            return fresh;
        }
    }

    private Path parkedFile(DemoScene scene, PresetRef source) {
        return home.parkedDraft(scene.key(), basedOn(source, home.draft(scene.key())));
    }

    private static Draft read(DemoScene scene, Path file) throws BadInputException {
        JsonFile json = JsonFile.read(file);
        Preset stored = PresetReader.read(json, PresetReader.folderOf(file)).preset();
        if (!stored.scene().equals(scene)) {
            throw new BadInputException(json.at("scene") + "expected " + scene.id());
        }
        Preset current = stored.keeping(
                Preset.without(Preset.without(Preset.without(stored.keptFields(), BASED_ON), EDITED), Tenant.SIGNATURE),
                stored.keptValues());
        Draft draft = Draft.of(source(scene, file, String.valueOf(json.fields().get(BASED_ON))), current)
                .refreshed();
        // With no edits of its own, it follows a preset that was changed outside.
        return Boolean.FALSE.equals(json.fields().get(EDITED)) ? draft.with(draft.saved()) : draft;
    }

    private static PresetRef source(DemoScene scene, Path file, String basedOn) {
        if (!basedOn.startsWith(FACTORY)) {
            return new PresetRef.Stored(file.resolveSibling(basedOn));
        }
        String name = basedOn.substring(FACTORY.length());
        return scene.presets().contains(name) ? new PresetRef.Factory(scene, name) : PresetRef.Factory.opening(scene);
    }

    private static String setAside(Path file) {
        if (JsonFile.isFromLaterVersion(file)) {
            return "";
        }
        try {
            return ". The file is kept as "
                    + Files.move(
                            file,
                            file.resolveSibling(file.getFileName() + ".broken"),
                            StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            return ". It could not be set aside: " + Wording.reason(e);
        }
    }

    /** Returns whether all edits are on disk. */
    public boolean flush() {
        return backlog.flush();
    }

    /** Edits that another window has put in the file become a preset first, unless they are the same as ours. */
    private void replace(Path file, Draft ours, IORunnable replacing) throws IOException {
        tenant.alone(() -> {
            Optional<String> other = tenant.otherWriterOf(file);
            if (other.isPresent()) {
                rescue(file, ours, other.get());
            }
            replacing.run();
        });
    }

    private void rescue(Path file, Draft ours, String writer) throws IOException {
        DemoScene scene = ours.current().scene();
        try {
            Draft theirs = read(scene, file);
            if (theirs.isEdited() && !theirs.current().equals(ours.current())) {
                String name = StringUtils.left(theirs.source().name(), 40) + ", from " + writer;
                PresetWriter.write(theirs.current(), home.presets(scene.key()).resolve(name + PresetNames.EXTENSION));
                warn.accept("Another window has unsaved edits to this scene too. They are kept as the preset \"" + name
                        + "\".");
            }
        } catch (BadInputException unreadable) {
            warn.accept(
                    "Another window's unsaved edits could not be read. " + unreadable.getMessage() + setAside(file));
        }
    }

    private void write(Draft draft, Path file) throws IOException {
        Map<String, @Nullable Object> fields = PresetWriter.fields(draft.current(), PresetReader.folderOf(file));
        if (draft.current().scene() instanceof ShaderScene
                && draft.source() instanceof PresetRef.Factory
                && fields.get("values") instanceof Map<?, ?> values) {
            // What was never tuned goes on following the code, which may be edited while the app is closed.
            draft.current().params().stream()
                    .filter(param -> draft.current().values().get(param).equals(param.initial())
                            && !draft.current().keptValues().containsKey(param.key()))
                    .forEach(param -> values.remove(param.key()));
        }
        fields.put(BASED_ON, basedOn(draft.source(), file));
        fields.put(EDITED, draft.isEdited());
        fields.put(Tenant.SIGNATURE, tenant.signature());
        JsonFile.write(file, fields);
    }

    /** Relative within the home folder, so that the folder can be moved. */
    private String basedOn(PresetRef source, Path draft) {
        if (!(source instanceof PresetRef.Stored stored)) {
            return FACTORY + source.name();
        }
        Path preset = stored.file();
        Path path = preset.startsWith(home.folder())
                ? requireNonNull(draft.getParent()).relativize(preset)
                : preset;
        return path.toString().replace(File.separatorChar, '/');
    }

    @Override
    public void close() {
        flush();
    }
}
