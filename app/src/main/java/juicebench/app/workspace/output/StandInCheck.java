package juicebench.app.workspace.output;

import java.util.List;
import java.util.Optional;
import juicebench.app.engine.LivePictures;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.workspace.code.OpenCode;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.godot.ShaderException;

/**
 * The window keeps showing something while code or a picture cannot be used: the last good one, or a built-in one.
 * Whatever leaves the window goes through here first, so that such a stand-in never does.
 */
public record StandInCheck(OpenDocuments documents, OpenCode code, LivePictures pictures) {
    /** The open preset with its real code and pictures, as they are now. */
    public LoadedDocument load() throws BadInputException {
        if (code.isSwitchedOff()) {
            throw new BadInputException(
                    "The shader is switched off, since Juicebench last ended abruptly. Press Run it first.");
        }
        requireWorkingCode();
        Draft draft = documents.draft();
        Optional<HasContents> own = documents.as(HasContents.class);
        Document document =
                own.isPresent() ? draft.current().on(own.get().read(draft.current(), file -> {})) : draft.current();
        List<String> unread = document.unread().keysAmong(document.params());
        if (!code.files().isEmpty() && !document.holdsCode()) {
            throw new BadInputException(code.files().get(0).problem().orElse("The shader has no code."));
        } else if (!unread.isEmpty()) {
            throw new BadInputException("Defaults stand in for what could not be read of \""
                    + draft.source().name() + "\": " + String.join(", ", unread)
                    + ". Set that again, or mend the preset's file.");
        }
        return LoadedDocument.checked(document, draft.source().name(), notice -> {}, pictures::current);
    }

    void requireWorkingCode() throws BadInputException {
        code.settle();
        Optional<ShaderException> fault = code.fault();
        if (fault.isPresent()) {
            throw new BadInputException(
                    "The shader has an error, so mend or revert it first. " + OpenCode.wording(fault.get()));
        }
    }
}
