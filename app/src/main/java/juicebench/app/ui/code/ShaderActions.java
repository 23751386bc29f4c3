package juicebench.app.ui.code;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetNames;
import juicebench.app.shader.ShaderWriter;
import juicebench.app.shader.WorkingCopy;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.project.OpenActions;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ShaderTemplate;
import juicebench.scenes.ability.HasFile;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.project.ShaderFiles;

/** Brings shaders in, and saves their code, each with the questions it needs. */
public record ShaderActions(
        OpenDocuments documents,
        OpenActions files,
        OpenCode code,
        Preferences preferences,
        Notices notices,
        Path trash,
        Desktop desktop,
        Dialogs dialogs,
        Runnable showCode) {

    void paste() throws BadInputException, IOException {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        List<Path> copied = clipboard.hasFiles()
                ? clipboard.getFiles().stream()
                        .map(File::toPath)
                        .filter(Catalogue::canOpen)
                        .toList()
                : List.of();
        String text = requireNonNullElse(clipboard.getString(), "");
        if (!copied.isEmpty()) {
            files.open(copied);
        } else if (!text.contains("shader_type")) {
            notices.say("Nothing to paste: a shader starts with shader_type canvas_item;");
        } else {
            ShaderFiles.requireOpenable(Path.of("The pasted shader"), text);
            create("Pasted shader", ShaderFiles.withPlainLineEnds(text), Map.of());
        }
    }

    void startFrom(ShaderTemplate template) throws BadInputException, IOException {
        if (create(template.name(), template.source(), template.shown())) {
            showCode.run();
        }
    }

    /** Every file of the open shader that has edits, or is gone. */
    void save() throws BadInputException, IOException {
        for (WorkingCopy copy : code.files()) {
            if (ShaderFiles.isResource(copy.file().toString())) {
                saveAs();
                return;
            }
            boolean gone = copy.problem().isPresent() && !copy.text().isEmpty();
            if ((copy.isEdited() || gone) && copy.save(() -> mayReplace(copy))) {
                notices.say("Saved " + copy.file().getFileName());
            }
            code.changed();
        }
    }

    /** The new file takes the edits and the values, and the old one stays as it was saved. */
    void saveAs() throws BadInputException, IOException {
        WorkingCopy copy = code.files().get(0);
        Document tuned = documents.current();
        Optional<Path> file = desktop.chooseToSave(
                        "Save the shader as",
                        Desktop.FileKind.SHADER,
                        preferences
                                .folder(Preferences.FILE_FOLDER)
                                .resolve(tuned.scene().about().title() + ShaderFiles.EXTENSION))
                .flatMap(chosen -> ShaderFiles.isShader(chosen.toString())
                        ? Optional.of(chosen)
                        : dialogs.withExtension(chosen, ShaderFiles.EXTENSION));
        if (file.isPresent()) {
            preferences.rememberFolderOf(Preferences.FILE_FOLDER, file.get());
            ShaderWriter.write(file.get(), copy.text());
            HasFile scene = Catalogue.ofFile(file.get());
            copy.reload();
            if (copy.isEdited()) {
                copy.discardInto(trash);
            }
            Draft draft = Draft.opening(scene);
            documents.open(new OpenRequest(scene, Optional.of(draft.with(tuned.movedTo(scene))), false, List.of()));
            notices.say("Saved " + file.get().getFileName());
        }
    }

    void discard(WorkingCopy copy) throws IOException {
        Path kept = copy.discardInto(trash);
        code.changed();
        notices.say("Your edits are in " + kept + ", and Undo in the editor brings them back.");
    }

    /** Back to the file as it is saved, or to the built-in shader. */
    void revert(String source) throws IOException {
        for (WorkingCopy copy : code.files()) {
            if (copy.file().toString().equals(source)) {
                discard(copy);
            }
        }
        if (code.useBuiltIn(source)) {
            notices.say("Back to the built-in " + source);
        }
    }

    void remove(HasFile scene) {
        boolean edited = code.copyOf(scene.file()).isEdited();
        boolean listed = documents.listedFiles().get().contains(scene);
        documents.unlist(scene);
        notices.say((listed ? "Removed from the list. " : "Closed. ")
                + (edited ? "Your unsaved code comes back when you open " : "The file stays at ")
                + scene.file());
    }

    private boolean create(String name, String source, Map<String, Object> values)
            throws BadInputException, IOException {
        Optional<Path> file = dialogs.askName(
                "Name the new shader", "Create", documents.myFiles().freeName(name), typed -> {
                    Path wanted = documents.myFiles().fileFor(PresetNames.check(typed));
                    if (Files.exists(wanted)) {
                        throw new BadInputException("You already have a shader with this name.");
                    }
                    return wanted;
                });
        if (file.isPresent()) {
            ShaderWriter.write(file.get(), source);
            documents.open(OpenRequest.ofNewShader(Catalogue.ofFile(file.get()), values));
            notices.say("Created " + file.get());
        }
        return file.isPresent();
    }

    private boolean mayReplace(WorkingCopy copy) {
        return dialogs.confirm(
                "Replace \"" + copy.file().getFileName() + "\"?",
                "Another program has changed it since you began to edit it here.",
                "Replace");
    }
}
