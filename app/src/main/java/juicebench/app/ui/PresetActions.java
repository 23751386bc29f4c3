package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import juicebench.app.preset.Draft;
import juicebench.app.preset.Library;
import juicebench.app.preset.Opening;
import juicebench.app.preset.PresetNames;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.PresetWriter;
import juicebench.app.preset.Reading;
import juicebench.app.store.BadInputException;
import juicebench.app.store.FileNames;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Take;
import juicebench.scenes.usershader.ShaderScene;

/** What the user can do with presets, each with the questions it needs. */
final class PresetActions {
    private final Workbench bench;
    private final Desktop desktop;
    private final Dialogs dialogs;
    private final Library library;
    private final Takes takes;

    PresetActions(Workbench bench, Desktop desktop, Dialogs dialogs, Takes takes) {
        this.takes = takes;
        this.bench = bench;
        this.desktop = desktop;
        this.dialogs = dialogs;
        library = new Library(bench.home());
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
        bench.show(new Opening(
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
    void save() throws IOException {
        save(Optional.empty());
    }

    void saveWithTake() throws IOException {
        save(takes.unsavedTake());
    }

    private void save(Optional<Take> take) throws IOException {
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

    void saveAs() throws IOException {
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
        Optional<Path> file = chooseFile("Save the preset with its art");
        if (file.isPresent()) {
            PresetWriter.writeWithArt(draft().current(), file.get());
            boolean any = !draft().current().ownPictures().isEmpty();
            bench.notices()
                    .say("Saved " + file.get().getFileName()
                            + (any
                                    ? ", with its pictures in \"" + PresetNames.of(file.get()) + " art\""
                                    : ". All its art is built in."));
            bench.tuning().compareAfresh();
        }
    }

    void rename() throws IOException {
        if (draft().source() instanceof PresetRef.Stored stored) {
            Optional<Path> file = dialogs.askName(
                    "Rename preset", "Rename", stored.name(), name -> Library.renamed(scene(), stored.file(), name));
            if (file.isPresent()) {
                bench.tuning().renameTo(file.get());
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

    private void saveTo(Path file, Optional<Take> played) throws IOException {
        played.ifPresent(bench::adoptTake);
        Draft before = draft();
        bench.tuning().saveTo(file);
        // The edits have a home now, and the file's own older ones are void.
        bench.drafts().park(before.with(before.saved()));
        bench.drafts().park(draft());
        if (!(scene() instanceof ShaderScene) && bench.code().fault().isPresent()) {
            bench.notices()
                    .warn(
                            "The preset has the last code that compiled. What you have typed since stays in the Code tab.");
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
        if (FileNames.hasExtension(chosen.get().toString(), PresetNames.EXTENSION)) {
            return chosen;
        }
        // The system has asked about the name as it was typed, not about this one.
        return Optional.of(chosen.get().resolveSibling(name + PresetNames.EXTENSION))
                .filter(this::mayReplace);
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

    private DemoScene scene() {
        return bench.scene().get();
    }

    private Draft draft() {
        return bench.tuning().draft();
    }
}
