package juicebench.app.ui.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import juicebench.app.preset.PresetFiles;
import juicebench.app.preset.PresetLibrary;
import juicebench.app.preset.PresetNames;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.OccupiedException;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.output.StandInCheck;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.user.Preferences;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.FileNames;

/** What the user can do with presets, each with the questions it needs. */
public record PresetActions(
        Presets presets,
        Takes takes,
        StandInCheck standIns,
        Preferences preferences,
        Desktop desktop,
        Dialogs dialogs) {
    private static final String FOLDER = "preset_folder";

    void openFile() throws BadInputException {
        Optional<Path> file =
                desktop.chooseToOpen("Open a preset", Desktop.FileKind.PRESET, preferences.folder(FOLDER));
        if (file.isPresent()) {
            preferences.rememberFolderOf(FOLDER, file.get());
            presets.open(new PresetRef.Stored(file.get()));
        }
    }

    /** Leaves the preset's take as it is, so that a stray key in the scene never replaces a saved one. */
    void save() throws BadInputException, IOException {
        save(Optional.empty());
    }

    public void saveWithTake() throws BadInputException, IOException {
        save(takes.unsavedTake());
    }

    private void save(Optional<Take> take) throws BadInputException, IOException {
        if (!(presets.draft().source() instanceof PresetRef.Stored stored)) {
            saveAs();
        } else if (!presets.draft().isChangedOutside()
                || dialogs.confirm(
                        "Replace \"" + stored.name() + "\"?",
                        "Its file has been changed since you opened it.",
                        "Replace")) {
            presets.saveTo(stored.file(), take);
        }
    }

    void saveAs() throws BadInputException, IOException {
        String suggestion = presets.draft().source() instanceof PresetRef.Stored
                ? presets.draft().source().name()
                : "My " + presets.draft().source().name().replaceFirst("\\.tres$", "");
        CheckBox withTake = new CheckBox("With the take that I played");
        withTake.setId("with-take");
        // As it is now, since recording goes on behind the dialog.
        Optional<Take> take = takes.unsavedTake();
        withTake.setSelected(take.isPresent());
        Node[] options = withTake.isSelected() ? new Node[] {withTake} : new Node[0];
        Optional<Path> file = dialogs.askName(
                "Save preset as",
                "Save",
                suggestion,
                name -> presets.library().fileFor(presets.scene(), name),
                options);
        if (file.isPresent() && mayReplace(file.get())) {
            presets.saveTo(file.get(), take.filter(unused -> withTake.isSelected()));
        }
    }

    void saveToFolder() throws BadInputException, IOException {
        Optional<Path> file = chooseFile("Save the preset to a folder");
        if (file.isPresent()) {
            presets.saveTo(file.get(), Optional.empty());
        }
    }

    /** A copy for sharing. The sheet stays on the original pictures, so that they go on reloading. */
    void saveWithArt() throws BadInputException, IOException {
        Document document = standIns.load().document();
        Optional<Path> file = chooseFile("Save the preset with its art");
        if (file.isPresent()) {
            presets.saveWithArt(document, file.get());
        }
    }

    void rename() throws IOException {
        if (presets.draft().source() instanceof PresetRef.Stored stored) {
            Optional<Path> file = dialogs.askName(
                    "Rename preset",
                    "Rename",
                    stored.name(),
                    name -> PresetLibrary.renamed(presets.scene(), stored.file(), name));
            if (file.isPresent()) {
                presets.renameTo(file.get());
            }
        }
    }

    private Optional<Path> chooseFile(String title) throws BadInputException {
        Optional<Path> chosen = desktop.chooseToSave(
                title,
                Desktop.FileKind.PRESET,
                preferences.folder(FOLDER).resolve(presets.draft().source().name() + PresetNames.EXTENSION));
        if (chosen.isEmpty()) {
            return chosen;
        }
        String name = PresetNames.check(PresetNames.of(chosen.get()));
        preferences.rememberFolderOf(FOLDER, chosen.get());
        boolean asTyped = FileNames.hasExtension(chosen.get().toString(), PresetNames.EXTENSION);
        Path file = asTyped ? chosen.get() : chosen.get().resolveSibling(name + PresetNames.EXTENSION);
        try {
            PresetFiles.requireReplaceable(presets.scene(), file);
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
}
