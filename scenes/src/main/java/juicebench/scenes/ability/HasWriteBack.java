package juicebench.scenes.ability;

import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.edit.ProjectEdit;

/** A scene whose tuned values can go back into the user's own files. */
public interface HasWriteBack extends Scene {
    /** The file that it came from, if it came from one. */
    Optional<Path> applyTarget(Document document);

    /** From the files as they are now. It writes nothing. */
    ProjectEdit changes(Document document) throws BadInputException;

    /** The same tuning, once the file that it came from reads as {@code stored}. */
    default Document following(Document document, Document stored) {
        return document;
    }

    /** The document once its changes are in the files. */
    Document applied(Document document) throws BadInputException;
}
