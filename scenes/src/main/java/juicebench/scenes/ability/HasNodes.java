package juicebench.scenes.ability;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ToggleParam;

/** A scene that is a tree of nodes, of which the sheet tunes one at a time. */
public interface HasNodes extends HasContents, HasFile {
    /** A node. It is {@code drawn} if it shows something here. */
    record Entry(String path, String name, String type, int depth, boolean drawn) {}

    /** Each after its parent. */
    List<Entry> nodes(Document document);

    /** Its value is the path of the node that is being tuned. */
    Optional<ChoiceParam> picker(Document document);

    /** Whether the picked node is shown without the others. */
    ToggleParam alone();

    /** Why nodes that are in view cannot be drawn as Godot draws them. */
    List<String> problems(Document document);

    /** What is left out on purpose. */
    List<String> remarks(Document document);
}
