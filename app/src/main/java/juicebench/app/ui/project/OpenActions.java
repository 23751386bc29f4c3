package juicebench.app.ui.project;

import java.nio.file.Path;
import java.util.List;
import juicebench.app.preset.OpenRequest;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.project.OpenProject;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.particles.model.EmitterName;
import juicebench.scenes.subject.SpriteFiles;

/** Opens the user's files and projects, however they come in. */
public record OpenActions(
        OpenDocuments documents, OpenProject project, Preferences preferences, Notices notices, Desktop desktop) {

    /** Whether a drop of it opens it wherever it lands. A picture may be meant for a slot instead. */
    public static boolean isAlwaysOpened(Path path) {
        return OpenProject.isNamedBy(path)
                || (Catalogue.canOpen(EmitterName.of(path).file()) && !SpriteFiles.isSprite(path));
    }

    public void chooseFile() {
        desktop.chooseToOpen(
                        "Open a sprite, a scene, a shader or a material",
                        Desktop.FileKind.ANY_OF_A_GAME,
                        preferences.folder(Preferences.FILE_FOLDER))
                .ifPresent(file -> {
                    preferences.rememberFolderOf(Preferences.FILE_FOLDER, file);
                    open(List.of(file));
                });
    }

    public void chooseProject() {
        desktop.chooseFolder(
                        "Open a Godot project",
                        project.root().get().orElseGet(() -> preferences.folder(Preferences.FILE_FOLDER)))
                .ifPresent(folder -> open(List.of(folder)));
    }

    /** The last that opens is in front. One that does not never keeps the others out. */
    public void open(List<Path> paths) {
        notices.takeTogether(() -> paths.forEach(path -> notices.attempt(() -> {
            if (OpenProject.isNamedBy(path)) {
                project.open(path);
            } else {
                openFile(path);
            }
        })));
    }

    private void openFile(Path file) throws BadInputException {
        OpenRequest opening = OpenRequest.ofFile(file);
        boolean replaces = opening.draft()
                .filter(draft -> !opening.resumes()
                        && documents.history(opening.scene()).draft().isEdited()
                        && !draft.equals(documents.history(opening.scene()).draft()))
                .isPresent();
        documents.open(opening);
        if (!opening.node().isEmpty()) {
            documents.history().edit("node", opening.showing(documents.current()));
        }
        notices.say("Opened " + EmitterName.of(file).file().getFileName()
                + (replaces ? ". Undo brings back the values that you had." : ""));
    }
}
