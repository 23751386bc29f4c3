package juicebench.app.workspace.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import juicebench.app.apply.AppliedChanges;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasWriteBack;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.FileChange;
import juicebench.scenes.godot.edit.ProjectEdit;
import org.apache.commons.io.function.IORunnable;

/** Writes the open document's values into the game that it came from. */
public record Applier(OpenDocuments documents, OpenCode code, AppliedChanges files, Notices notices) {
    /** Changes, and the document that they are of. */
    public record Plan(HasWriteBack scene, Document document, ProjectEdit edit) {}

    public Watched<Boolean> applies() {
        return documents.watch(history -> history.current()
                .scene()
                .as(HasWriteBack.class)
                .flatMap(scene -> scene.applyTarget(history.current()))
                .isPresent());
    }

    public Plan plan() throws BadInputException {
        if (code.hasUnsavedFile()) {
            throw new BadInputException(
                    "Save the shader's code first, so that the game has the uniforms that you tuned.");
        }
        HasWriteBack scene = documents.as(HasWriteBack.class).orElseThrow();
        return new Plan(scene, documents.current(), scene.changes(documents.current()));
    }

    /** The user has seen it. It is one step of the history. */
    public void apply(Plan plan) throws BadInputException, IOException {
        Path target = plan.scene().applyTarget(plan.document()).orElseThrow();
        List<FileChange> changes = plan.edit().changes();
        AtomicBoolean isApplied = new AtomicBoolean();
        IORunnable toggle = () -> {
            if (isApplied.get()) {
                takeBack(target, changes);
            } else {
                files.write(target, changes);
            }
            isApplied.set(!isApplied.get());
        };
        toggle.run();
        notices.dismissOutdated();
        documents.history(plan.scene()).applied(plan.scene().applied(plan.document()), toggle);
        notices.sayWritten("Applied to "
                + plan.edit().changes().stream()
                        .map(change -> String.valueOf(change.file().getFileName()))
                        .collect(Collectors.joining(", "))
                + ". Undo takes it back.");
    }

    private void takeBack(Path target, List<FileChange> changes) throws IOException {
        try {
            files.takeBack(target, AppliedChanges.reversed(changes));
        } catch (IOException e) {
            throw new IOException(
                    "The apply cannot be undone. " + e.getMessage() + " The earlier version is in "
                            + files.home().trash() + ".",
                    e);
        }
    }
}
