package juicebench.scenes.subject.node;

import java.nio.file.Path;
import java.util.List;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.subject.tree.NodeTree;

/**
 * A document of a scene's nodes without the nodes, which can be put on another reading of the file.
 *
 * @param nodes as {@link NodeTuning} writes them, with paths from {@code folder}
 */
record DetachedTuning(Document rest, Object nodes, Path folder) {
    static DetachedTuning of(Document document, Path folder) {
        return new DetachedTuning(document.withoutContents(), NodeTuning.write(document, folder), folder);
    }

    Document on(Contents tree) {
        Document plain = Document.defaults(rest.scene())
                .withSeed(rest.seed())
                .withTake(rest.take())
                .framed(rest.framing())
                .holding(tree);
        Document carried = NodeTuning.read(plain.withUnread(rest.unread()), nodes, folder, skipped -> {});
        for (Param<?> setting : NodeStage.around(List.of(), (NodeTree) tree)) {
            try {
                carried = carried.read(
                        setting,
                        rest.unread().values().getOrDefault(setting.key(), rest.write(setting, folder)),
                        folder);
            } catch (BadValueException gone) {
                // The picked node or the animation is no longer there, so it is back at its default.
            }
        }
        return carried;
    }
}
