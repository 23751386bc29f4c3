package juicebench.app.preset;

import java.util.Optional;
import java.util.function.Function;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;

/** A document in the history. It can let go of its files as they were, or each save in Godot would keep a whole scene. */
final class EarlierDocument {
    private Function<Optional<Contents>, Document> restore;

    EarlierDocument(Document document) {
        restore = contents -> document;
    }

    /** From then on it is carried to the contents that it is asked for with. Call it once. */
    void detach() {
        Document document = on(Optional.empty());
        document.scene().as(HasContents.class).ifPresent(scene -> {
            Function<Contents, Document> tuning = scene.detached(document);
            restore = contents -> tuning.apply(contents.orElseThrow());
        });
    }

    Document on(Optional<Contents> contents) {
        return restore.apply(contents);
    }
}
