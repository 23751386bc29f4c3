package juicebench.scenes.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.godot.GodotShader;

/** A scene whose parameters, and their defaults, come from the user's files. Its documents hold only what differs from those. */
public interface HasContents extends Scene {
    /** {@code beforeReading} hears of each file that the result depends on, whether or not it is there. */
    Contents read(Document document, Consumer<Path> beforeReading) throws BadInputException;

    /** Those of its files that the document chooses, and the scene does not. */
    default Set<String> chosenFiles(Document document) {
        return Set.of();
    }

    /** The same tuning on other contents. What no longer fits waits among the unread fields. */
    Document carriedTo(Contents other, Document document);

    /** {@link #carriedTo}, put off until the contents are known. It keeps no more of the present ones than it needs. */
    default Function<Contents, Document> detached(Document document) {
        return document::on;
    }

    /** The user's shaders that a frame of it runs. The driver has yet to accept them. */
    List<GodotShader> shadersIn(Document document);
}
