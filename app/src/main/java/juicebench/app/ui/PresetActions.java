package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.Preset;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.PresetNames;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.PresetWriter;
import juicebench.app.preset.Reading;
import juicebench.app.store.OccupiedException;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.usershader.ShaderScene;

/** What the user can do with presets, each with the questions it needs. */
final class PresetActions {
    private final Workbench bench;
    private final Desktop desktop;
    private final Dialogs dialogs;
    private final PresetLibrary library;
    private final Takes takes;
    private final BiConsumer<PresetRef, PresetRef> onNamed;

    /** {@code onNamed} hears when a tuning that had no file of its own gets one, and when a preset is renamed. */
    PresetActions(
            Workbench bench, Desktop desktop, Dialogs dialogs, Takes takes, BiConsumer<PresetRef, PresetRef> onNamed) {
        this.onNamed = onNamed;
        this.takes = takes;
        this.bench = bench;
        this.desktop = desktop;
        this.dialogs = dialogs;
        library = new PresetLibrary(bench.home());
    }

    static String caption(Draft draft) {
        return draft.source().name() + (draft.isEdited() ? " *" : "");
    }

    /** The library, and the open preset if it is from elsewhere. */
    List<PresetRef> choices() throws IOException {
        return Stream.concat(library.list(scene()).stream(), Stream.of(draft().source()))
                .distinct()
                .toList();
    }

    void open(PresetRef source) throws BadInputException {
        Reading reading = source.read();
        bench.show(new OpenRequest(
                reading.preset().scene(), Optional.of(Draft.of(source, reading.preset())), true, reading.remarks()));
    }

    void openFile() throws BadInputException {
        Optional<Path> file = desktop.chooseToOpen("Open a preset", Desktop.FileKind.PRESET, lastFolder());
        if (file.isPresent()) {
            rememberFolder(file.get());
            open(new PresetRef.Stored(file.get()));
        }
    }

    /** Leaves the preset's take as it is, so that a stray key in the scene never replaces a saved one. */
    void save() throws BadInputException, IOException {
        save(Optional.empty());
    }

    void saveWithTake() throws BadInputException, IOException {
        save(takes.unsavedTake());
    }

    private void save(Optional<Take> take) throws BadInputException, IOException {
        if (!(draft().source() instanceof PresetRef.Stored stored)) {
            saveAs();
        } else if (!draft().isChangedOutside()
                || dialogs.confirm(
                        "Replace \"" + stored.name() + "\"?",
                        "Its file has been changed since you opened it.",
                        "Replace")) {
            saveTo(stored.file(), take);
        }
    }

    void saveAs() throws BadInputException, IOException {
        String suggestion = draft().source() instanceof PresetRef.Factory
                ? "My " + draft().source().name()
                : draft().source().name();
        CheckBox withTake = new CheckBox("With the take that I played");
        withTake.setId("with-take");
        // As it is now, since recording goes on behind the dialog.
        Optional<Take> take = takes.unsavedTake();
        withTake.setSelected(take.isPresent());
        Node[] options = withTake.isSelected() ? new Node[] {withTake} : new Node[0];
        Optional<Path> file =
                dialogs.askName("Save preset as", "Save", suggestion, name -> library.fileFor(scene(), name), options);
        if (file.isPresent() && mayReplace(file.get())) {
            saveTo(file.get(), take.filter(unused -> withTake.isSelected()));
        }
    }

    void saveToFolder() throws BadInputException, IOException {
        Optional<Path> file = chooseFile("Save the preset to a folder");
        if (file.isPresent()) {
            saveTo(file.get(), Optional.empty());
        }
    }

    /** A copy for sharing. The sheet stays on the original pictures, so that they go on reloading. */
    void saveWithArt() throws BadInputException, IOException {
        Preset preset = new StandInCheck(bench).load().preset();
        Optional<Path> file = chooseFile("Save the preset with its art");
        if (file.isPresent()) {
            PresetWriter.writeWithArt(preset, file.get());
            boolean any = !preset.ownPictures().isEmpty() || scene() instanceof ShaderScene;
            bench.notices()
                    .say("Saved " + file.get().getFileName()
                            + (any
                                    ? ", with its files in \"" + PresetNames.of(file.get()) + " art\""
                                    : ". All its art is built in."));
            bench.tuning().compareAfresh();
        }
    }

    void rename() throws IOException {
        if (draft().source() instanceof PresetRef.Stored stored) {
            Optional<Path> file = dialogs.askName(
                    "Rename preset",
                    "Rename",
                    stored.name(),
                    name -> PresetLibrary.renamed(scene(), stored.file(), name));
            if (file.isPresent()) {
                bench.tuning().renameTo(file.get());
                onNamed.accept(stored, draft().source());
                bench.notices().say("Renamed to \"" + draft().source().name() + "\"");
            }
        }
    }

    /** The copy takes the unsaved edits, and the original stays as it was saved. */
    void duplicate() throws BadInputException, IOException {
        saveTo(
                library.fileFor(
                        scene(), library.freeCopyName(scene(), draft().source().name())),
                Optional.empty());
    }

    void delete() throws IOException {
        String name = draft().source().name();
        bench.tuning().delete(bench.drafts().resume(Draft.opening(scene())));
        bench.notices().say("Deleted \"" + name + "\". Undo brings it back.");
    }

    void revert() {
        bench.tuning().revert();
        bench.drafts().park(draft());
        bench.notices().say("Reverted to \"" + draft().source().name() + "\"");
    }

    void undo() throws IOException {
        bench.notices().say("");
        bench.tuning().undo();
    }

    void redo() throws IOException {
        bench.notices().say("");
        bench.tuning().redo();
    }

    private void saveTo(Path file, Optional<Take> played) throws BadInputException, IOException {
        // A built-in shader's copy is part of the preset, and the last one that compiled must not be saved in its
        // place.
        if (!(scene() instanceof ShaderScene)) {
            new StandInCheck(bench).requireWorkingCode();
        }
        played.ifPresent(bench::adoptTake);
        Draft before = draft();
        bench.tuning().saveTo(file);
        // The edits have a home now, and the file's own older ones are void.
        bench.drafts().park(before.with(before.saved()));
        bench.drafts().park(draft());
        if (before.source() instanceof PresetRef.Factory) {
            onNamed.accept(before.source(), draft().source());
        }
        String take = played.isPresent()
                ? ", with your take"
                : takes.unsaved.get() ? ", without your new take. Play > Save the take adds it." : "";
        bench.notices()
                .say("Saved \"" + draft().source().name() + "\"" + take
                        + (bench.code().hasUnsavedFile()
                                ? ". The shader's code is saved separately, in the Code tab."
                                : ""));
    }

    private Optional<Path> chooseFile(String title) throws BadInputException {
        Optional<Path> chosen = desktop.chooseToSave(
                title,
                Desktop.FileKind.PRESET,
                lastFolder().resolve(draft().source().name() + PresetNames.EXTENSION));
        if (chosen.isEmpty()) {
            return chosen;
        }
        String name = PresetNames.check(PresetNames.of(chosen.get()));
        rememberFolder(chosen.get());
        boolean asTyped = FileNames.hasExtension(chosen.get().toString(), PresetNames.EXTENSION);
        Path file = asTyped ? chosen.get() : chosen.get().resolveSibling(name + PresetNames.EXTENSION);
        try {
            PresetWriter.requireReplaceable(scene(), file);
            // The system has asked about the name as it was typed, not about one that gains its extension.
            return Optional.of(file).filter(unused -> asTyped || mayReplace(file));
        } catch (OccupiedException inTheWay) {
            return Optional.of(file).filter(unused -> dialogs.mayReplace(inTheWay));
        }
    }

    private boolean mayReplace(Path file) {
        return !Files.exists(file)
                || dialogs.confirm(
                        "Replace \"" + PresetNames.of(file) + "\"?",
                        "There is already a preset with this name.",
                        "Replace");
    }

    private Path lastFolder() {
        return Path.of(bench.settings().text("preset_folder", System.getProperty("user.home")));
    }

    private void rememberFolder(Path file) {
        bench.remember("preset_folder", String.valueOf(file.toAbsolutePath().getParent()));
    }

    private Scene scene() {
        return bench.scene().get();
    }

    private Draft draft() {
        return bench.tuning().draft();
    }
}
