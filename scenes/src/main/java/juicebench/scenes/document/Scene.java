package juicebench.scenes.document;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;

/** What plays a document. It holds no state: a {@link Simulation} does. What only some scenes can do is an ability, such as {@link HasShaders}. */
public interface Scene {
    About about();

    /** In the order of the sheet and of a saved preset. */
    List<Param<?>> params();

    /** The factory presets, each NAME.json in a presets folder beside the class. The window opens on the first. */
    List<String> presets();

    /** The built-in demonstrations. The first is the default. */
    List<Take> takes();

    /** The probes that the window plots at first. */
    List<Plot> plots();

    /** The real source of the technique. */
    List<Listing> code();

    Simulation start(Document document, Assets assets);

    /** What its id alone opens, where that is more than each parameter at its default. */
    default Document defaults(Document blank) {
        return blank;
    }

    /** After how many ticks a take that loops starts again. */
    default int lengthOf(Take take, Document document) {
        return take.length();
    }

    /** With those that the document's own code declares. */
    default List<Param<?>> params(Document document) {
        return params();
    }

    /** Each picture file that a frame of the document may show, and how a message calls what uses it. */
    default Map<Path, String> pictureFiles(Document document) {
        Map<Path, String> files = new LinkedHashMap<>();
        document.ownPictures().forEach((param, file) -> files.putIfAbsent(file, Wording.quoted(param.key())));
        return files;
    }

    /** With any source that depends on the document. */
    default List<Listing> code(Document document) {
        return code();
    }

    /** Whether the parameter has any effect, given the rest of the document. */
    default boolean applies(ParamInfo param, Document document) {
        return param.applies().test(document);
    }

    /** Whether random variations change it. */
    default boolean variesAtRandom(ParamInfo param, Document document) {
        return true;
    }

    default String id() {
        return about().id();
    }

    /** Tells it from every other scene, and is fit to name a file. */
    default String key() {
        return id();
    }

    default Optional<Take> take(String name) {
        return takes().stream()
                .filter(take -> take.name().equalsIgnoreCase(name))
                .findFirst();
    }

    default <A extends Scene> Optional<A> as(Class<A> ability) {
        return ability.isInstance(this) ? Optional.of(ability.cast(this)) : Optional.empty();
    }
}
