package juicebench.scenes.document;

import java.util.List;
import java.util.stream.Stream;
import juicebench.shaders.Resources;

/**
 * What a scene is called, how large it draws, and how it explains itself.
 *
 * @param id the public name, used by commands and presets
 */
public record About(String id, String title, int width, int height, Credit credit, List<Topic> explanation) {
    /** Who published the technique, and where. */
    public record Credit(String author, String work, String link) {}

    public record Topic(String heading, String text) {}

    /** Reads how-it-works.txt beside {@code home}: paragraphs, each with its heading on the first line. */
    public static List<Topic> explanationOf(Class<?> home) {
        return Stream.of(Resources.text(home, "how-it-works.txt").strip().split("\n\n", -1))
                .map(paragraph -> paragraph.split("\n", 2))
                .map(parts -> new Topic(parts[0], parts[1].replace('\n', ' ')))
                .toList();
    }
}
